#include <iostream>
#include <vector>
#include <algorithm>
#include <unordered_set>
#define f(i, n) for(int i = 0; i < n; i++)

using namespace std;

class Soldier{
public:
    int no, y, x, gap;
};

int N, M, D, killed, ans;
vector<Soldier> army;

bool comp(Soldier a, Soldier b){
    if(a.gap == b.gap){
        return a.x < b.x;
    }
    return a.gap > b.gap;
}

void war(int mask){
    vector<Soldier> cur(army);
    while(cur.size()){
        unordered_set<int> us;
        f(c, M){
            if(!(mask >> c & 1)) continue;
            vector<Soldier> near;
            for(Soldier s : cur){
                s.gap = N - s.y + abs(s.x - c);
                if(s.gap <= D) near.push_back(s);
            }
            sort(near.begin(), near.end(), comp);
            if(near.size()) us.insert(near.front().no);
        }
        killed += us.size();

        vector<Soldier> nxt;
        for(Soldier s : cur){
            if(us.find(s.no) != us.end()) continue;
            s.y += 1;
            if(s.y != N) nxt.push_back(s);
        }
        cur.swap(nxt);
    }
    ans = max(ans, killed);
}

int main(int argc, const char * argv[]) {
    // insert code here...
    cin >> N >> M >> D;
    int no = 0;
    f(i, N) f(j, M){
        int v; cin >> v;
        if(v) army.push_back({no++, i, j, 0});
    }
    f(a, M) f(b, a) f(c, b) war((1 << a) | (1 << b) | (1 << c));
    cout << ans << "\n";
    return 0;
}
