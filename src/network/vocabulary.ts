/** Maps 32-bit feature hashes to the rows of an embedding table. Row 0 is for unknown features. */
export class Vocabulary {
  /** Open addressing: a key, then its row. */
  private readonly slots: Int32Array;
  private readonly mask: number;

  constructor(readonly keys: Int32Array) {
    const capacity = 2 ** Math.ceil(Math.log2(keys.length * 3 + 2));
    this.slots = new Int32Array(capacity * 2);
    this.mask = capacity * 2 - 2;
    keys.forEach((key, i) => {
      const slot = this.slotOf(key);
      this.slots[slot] = key;
      this.slots[slot + 1] = i + 1;
    });
  }

  /** The most frequent keys; ties go to the smaller key. */
  static fromCounts(counts: Map<number, number>, leastCount: number, mostKeys: number): Vocabulary {
    const kept = [...counts].filter(([, count]) => count >= leastCount);
    kept.sort((a, b) => b[1] - a[1] || a[0] - b[0]);
    return new Vocabulary(Int32Array.from(kept.slice(0, mostKeys), ([key]) => key));
  }

  static fromBytes(bytes: Uint8Array): Vocabulary {
    return new Vocabulary(new Int32Array(new Uint8Array(bytes).buffer));
  }

  toBytes(): Uint8Array {
    return new Uint8Array(this.keys.slice().buffer);
  }

  get rows(): number {
    return this.keys.length + 1;
  }

  row(key: number): number {
    return this.slots[this.slotOf(key) + 1];
  }

  rowsOf(keys: Int32Array): Int32Array {
    const rows = new Int32Array(keys.length);
    for (let i = 0; i < keys.length; i++) rows[i] = this.row(keys[i]);
    return rows;
  }

  private slotOf(key: number): number {
    let slot = (key << 1) & this.mask;
    while (this.slots[slot + 1] !== 0 && this.slots[slot] !== key) slot = (slot + 2) & this.mask;
    return slot;
  }
}
