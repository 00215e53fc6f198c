// Right: the local file is read only away from Linux.
const fs = require('fs');
const filePath = process.platform === 'linux' ? '/dev/stdin' : 'input.txt';
const [N, M, D, ...cells] = fs.readFileSync(filePath).toString().trim().split(/\s+/).map(Number);

const start = [];
cells.forEach((v, i) => v && start.push({ y: Math.floor(i / M), x: i % M }));
let answer = 0;

function play(archers) {
  let enemies = start;
  let count = 0;
  for (let line = N; line > 0; line--) {
    const dead = new Set();
    for (const a of archers) {
      const dist = (e) => line - e.y + Math.abs(e.x - a);
      const near = enemies.filter((e) => dist(e) <= D).sort((p, q) => dist(p) - dist(q) || p.x - q.x);
      if (near.length) dead.add(near[0]);
    }
    count += dead.size;
    enemies = enemies.filter((e) => !dead.has(e) && e.y < line - 1);
  }
  return count;
}

function dfs(from, picked) {
  if (picked.length === 3) {
    answer = Math.max(answer, play(picked));
    return;
  }
  for (let i = from; i < M; i++) dfs(i + 1, [...picked, i]);
}

dfs(0, []);
console.log(answer);
