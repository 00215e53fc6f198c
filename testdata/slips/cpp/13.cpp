#include <cstdio>
#include <vector>
#include <algorithm>
#include <cstring>
#define pii pair<int,int>
#define fi first
#define se second
using namespace std;
int n,m,d,ans;
int a[22][22],b[22][22];
int dis(int x1,int y1,int x2,int y2){
    return abs(x1-x2)+abs(y1-y2);
}
struct st{
    int d,x,y;
    bool operator<(const st&o)const{
        return d==o.d?y<o.y:d<o.d;
    }
};
bool chk(){
    for(int i=1;i<=n;i++)for(int j=1;j<=m;j++)if(b[i][j])return 1;
    return 0;
}
void mv(){
    for(int i=n;i;i--)for(int j=1;j<=m;j++)b[i][j]=b[i-1][j];
}
pii f(int p){
    vector<st> v;
    for(int i=1;i<=n;i++){
        for(int j=1;j<=m;j++){
            if(!b[i][j])continue;
            int t=dis(n,p,i,j);
            if(t<=d)v.push_back({t,i,j});
        }
    }
    if(v.empty())return {0,0};
    sort(v.begin(),v.end());
    return {v[0].x,v[0].y};
}
int main(){
    scanf("%d%d%d",&n,&m,&d);
    for(int i=1;i<=n;i++)for(int j=1;j<=m;j++)scanf("%d",a[i]+j);
    for(int i=1;i<=m;i++){
        for(int j=i+1;j<=m;j++){
            for(int k=j+1;k<=m;k++){
                memcpy(b,a,sizeof a);
                int c=0;
                while(chk()){
                    pii p=f(i),q=f(j),r=f(k);
                    if(b[p.fi][p.se])b[p.fi][p.se]=0,c++;
                    if(b[q.fi][q.se])b[q.fi][q.se]=0,c++;
                    if(b[r.fi][r.se])b[r.fi][r.se]=0,c++;
                    mv();
                }
                //printf("[%d %d %d] %d\n",i,j,k,c);
                ans=max(ans,c);
            }
        }
    }
    printf("%d",ans);
}
