// Wrong: the sort compares distance only, so ties keep reading order, top row first.
const [N, M, D, ...cells] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);

const start = [];
for (let r = 0; r < N; r++) {
  for (let c = 0; c < M; c++) if (cells[r * M + c]) start.push([r, c]);
}

const simulate = (archers) => {
  let enemies = start;
  let score = 0;
  while (enemies.length > 0) {
    const hit = new Set();
    archers.forEach((col) => {
      const dist = ([r, c]) => N - r + Math.abs(c - col);
      const [target] = enemies.filter((e) => dist(e) <= D).sort((a, b) => dist(a) - dist(b));
      if (target) hit.add(target);
    });
    score += hit.size;
    enemies = enemies.filter((e) => !hit.has(e) && e[0] + 1 < N).map(([r, c]) => [r + 1, c]);
  }
  return score;
};

let max = 0;
for (let i = 0; i < M; i++)
  for (let j = i + 1; j < M; j++)
    for (let k = j + 1; k < M; k++) max = Math.max(max, simulate([i, j, k]));
console.log(max);
