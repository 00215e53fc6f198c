// Right: an enemy list with min_by_key, and the archers moving up.
use std::io::{self, Read};

fn play(mut enemies: Vec<(i32, i32)>, archers: [i32; 3], n: i32, d: i32) -> usize {
    let mut kill = 0;
    for line in (1..=n).rev() {
        enemies.retain(|e| e.0 < line);
        let mut dead = Vec::new();
        for &a in archers.iter() {
            let dist = |e: &(i32, i32)| line - e.0 + (e.1 - a).abs();
            if let Some(e) = enemies.iter().filter(|e| dist(e) <= d).min_by_key(|e| (dist(e), e.1)) {
                dead.push(*e);
            }
        }
        let before = enemies.len();
        enemies.retain(|e| !dead.contains(e));
        kill += before - enemies.len();
    }
    kill
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let v: Vec<i32> = text.split_whitespace().map(|s| s.parse().unwrap()).collect();
    let (n, m, d) = (v[0], v[1], v[2]);
    let enemies: Vec<(i32, i32)> = (0..n * m).filter(|&i| v[3 + i as usize] == 1).map(|i| (i / m, i % m)).collect();
    let mut answer = 0;
    for a in 0..m {
        for b in a + 1..m {
            for c in b + 1..m {
                answer = answer.max(play(enemies.clone(), [a, b, c], n, d));
            }
        }
    }
    println!("{}", answer);
}
