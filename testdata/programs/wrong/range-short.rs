// Wrong: the range 1..d leaves out distance D.
use std::io::{stdin, Read};

fn aim(board: &[Vec<usize>], col: usize, d: usize) -> Option<(usize, usize)> {
    for dist in 1..d {
        for c in 0..board[0].len() {
            let side = if c > col { c - col } else { col - c };
            if side < dist && dist - side <= board.len() {
                let r = board.len() - (dist - side);
                if board[r][c] == 1 {
                    return Some((r, c));
                }
            }
        }
    }
    None
}

fn main() {
    let mut buf = String::new();
    stdin().read_to_string(&mut buf).unwrap();
    let v: Vec<usize> = buf.split_whitespace().map(|x| x.parse().unwrap()).collect();
    let (m, d) = (v[1], v[2]);
    let mut best = 0;
    for mask in (0u32..1 << m).filter(|x| x.count_ones() == 3) {
        let mut board: Vec<Vec<usize>> = v[3..].chunks(m).map(|row| row.to_vec()).collect();
        let mut kill = 0;
        while !board.is_empty() {
            let targets: Vec<_> = (0..m).filter(|&c| mask >> c & 1 == 1).filter_map(|c| aim(&board, c, d)).collect();
            for (r, c) in targets {
                kill += board[r][c];
                board[r][c] = 0;
            }
            board.pop();
        }
        best = best.max(kill);
    }
    println!("{}", best);
}
