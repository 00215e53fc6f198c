#include <bits/stdc++.h>
using namespace std;
#define endl '\n'

const int dy[3] = {0, -1, 0};
const int dx[3] = {1, 0, -1};

int N, M, D;
array<array<int, 15>, 15> origin_, board;

optional<pair<int, int>> bfs(int sx)
{
    vector<vector<bool>> vis(N, vector<bool>(M));
    queue<tuple<int, int, int>> q;
    q.emplace(N - 1, sx, 1);
    vis[N - 1][sx] = true;

    while (!q.empty())
    {
        auto [y, x, len] = q.front();
        q.pop();
        if (board[y][x] == 1)
            return make_pair(y, x);
        if (len == D)
            continue;
        for (int dir = 0; dir < 3; ++dir)
        {
            int ny = y + dy[dir];
            int nx = x + dx[dir];
            if (ny < 0 or nx < 0 or nx >= M or vis[ny][nx])
                continue;
            vis[ny][nx] = true;
            q.emplace(ny, nx, len + 1);
        }
    }
    return nullopt;
}

int main()
{
    cin.tie(nullptr)->sync_with_stdio(false);
#ifdef LOCAL
    freopen("in.txt", "r", stdin);
#endif
    cin >> N >> M >> D;
    for (int i = 0; i < N; ++i)
        for (int j = 0; j < M; ++j)
            cin >> origin_[i][j];

    string pick = string(3, '1') + string(M - 3, '0');
    int ans = 0;
    do
    {
        board = origin_;
        int cur = 0;
        for (int turn = 0; turn < N; ++turn)
        {
            vector<pair<int, int>> hit;
            for (int x = 0; x < M; ++x)
                if (pick[x] == '1')
                    if (auto t = bfs(x))
                        hit.push_back(*t);
            for (auto &[y, x] : hit)
                cur += exchange(board[y][x], 0);
            rotate(board.begin(), board.begin() + N - 1, board.begin() + N);
            board[0].fill(0);
        }
        ans = max(ans, cur);
    } while (prev_permutation(pick.begin(), pick.end()));

    cout << ans << endl;
}
