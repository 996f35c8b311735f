/** How much a crossing arc must gain, in log probability, over the arc that it replaces. */
const CROSSING_GAIN = 1;

/** An arc this far below a word's best, in log probability, is not tried unless it joins neighbours. */
const HOPELESS = 9;

function leastScores(scores: Float32Array, stride: number, length: number): number[] {
  const least = [0];
  for (let word = 1; word <= length; word++) {
    let best = -Infinity;
    for (let head = 0; head <= length; head++)
      if (head !== word && scores[word * stride + head] > best) best = scores[word * stride + head];
    least.push(best - HOPELESS);
  }
  return least;
}

/** Eisner's algorithm: the best tree with one root and no crossing arcs. */
function projectiveTree(scores: Float32Array, stride: number, length: number): Int32Array {
  const size = length + 1;
  // Cell `head * size + end` is about the span from `head` to `end`, on either side of it.
  const [closed, open] = [0, 1].map(() => new Float32Array(size * size));
  const [closedSplits, openSplits] = [0, 1].map(() => new Uint8Array(size * size));
  const least = leastScores(scores, stride, length);
  // Each word's possible dependants so far, on its left and on its right.
  const [before, after] = [0, 1].map(() => Array.from({ length: size }, (): number[] => []));
  const close = (head: number, end: number, dependants: number[]) => {
    let best = -Infinity;
    let split = dependants[0];
    for (let i = 0; i < dependants.length; i++) {
      const score = open[head * size + dependants[i]] + closed[dependants[i] * size + end];
      if (score > best) {
        best = score;
        split = dependants[i];
      }
    }
    closed[head * size + end] = best;
    closedSplits[head * size + end] = split;
  };
  const join = (left: number, right: number) => {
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
  };
  for (let span = 1; span < length; span++) {
    for (let left = 1, right = 1 + span; right <= length; left++, right++) {
      const rightward = span === 1 || scores[right * stride + left] >= least[right];
      const leftward = span === 1 || scores[left * stride + right] >= least[left];
      if (rightward || leftward) join(left, right);
      if (rightward) after[left].push(right);
      if (leftward) before[right].push(left);
      close(left, right, after[left]);
      close(right, left, before[right]);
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
