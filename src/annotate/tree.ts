/** How much a crossing arc must gain, in log probability, over the arc that it replaces. */
const CROSSING_GAIN = 1;

/** Eisner's algorithm: the best tree with one root and no crossing arcs. */
function projectiveTree(scores: Float32Array, stride: number, length: number): Int32Array {
  const size = length + 1;
  // Cell `head * size + end` is about the span from `head` to `end`, on either side of it.
  const [closed, open, closedByEnd] = [0, 1, 2].map(() => new Float32Array(size * size));
  const [closedSplits, openSplits] = [0, 1].map(() => new Uint8Array(size * size));
  const close = (head: number, end: number, from: number, to: number) => {
    let best = -Infinity;
    let split = from;
    for (let middle = from; middle <= to; middle++) {
      const score = open[head * size + middle] + closedByEnd[end * size + middle];
      if (score > best) {
        best = score;
        split = middle;
      }
    }
    closed[head * size + end] = closedByEnd[end * size + head] = best;
    closedSplits[head * size + end] = split;
  };
  for (let span = 1; span < length; span++) {
    for (let left = 1, right = 1 + span; right <= length; left++, right++) {
      let best = -Infinity;
      let split = left;
      for (let middle = left; middle < right; middle++) {
        const score = closed[left * size + middle] + closed[right * size + middle + 1];
        if (score > best) {
          best = score;
          split = middle;
        }
      }
      open[left * size + right] = best + scores[right * stride + left];
      open[right * size + left] = best + scores[left * stride + right];
      openSplits[left * size + right] = split;
      close(left, right, left + 1, right);
      close(right, left, left, right - 1);
    }
  }

  const heads = new Int32Array(size);
  const follow = (head: number, end: number): void => {
    if (head === end) return;
    const dependant = closedSplits[head * size + end];
    heads[dependant] = head;
    const [left, right] = head < dependant ? [head, dependant] : [dependant, head];
    const split = openSplits[left * size + right];
    follow(left, split);
    follow(right, split + 1);
    follow(dependant, end);
  };
  const asRoot = (word: number) =>
    scores[word * stride] + closed[word * size + 1] + closed[word * size + length];
  let root = 1;
  for (let word = 2; word <= length; word++) if (asRoot(word) > asRoot(root)) root = word;
  follow(root, 1);
  follow(root, length);
  return heads;
}

function descendsFrom(heads: Int32Array, word: number, ancestor: number): boolean {
  while (word !== 0 && word !== ancestor) word = heads[word];
  return word === ancestor;
}

/**
 * The head of each word from 1 to `length`, given `scores[word * stride + head]`. Arcs cross only
 * where that is clearly better (McDonald and Pereira 2006), which keeps most phrases in one piece.
 */
export function bestTree(scores: Float32Array, stride: number, length: number): Int32Array {
  const heads = projectiveTree(scores, stride, length);
  for (let word = 1; word <= length; word++) {
    if (heads[word] === 0) continue;
    let needed = scores[word * stride + heads[word]] + CROSSING_GAIN;
    for (let head = 1; head <= length; head++) {
      if (scores[word * stride + head] <= needed || descendsFrom(heads, head, word)) continue;
      needed = scores[word * stride + head];
      heads[word] = head;
    }
  }
  return heads;
}
