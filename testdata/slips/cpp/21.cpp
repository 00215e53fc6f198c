#include <stdio.h>
#include <string.h>
#include <queue>
#include <vector>
using namespace std;

struct point{
    int x,y;
    point(){}
    point(int _x,int _y):x(_x),y(_y){}
};

int n,m,d,mx;
int mat[16][16],cp[16][16],dist[16][16];
int dx[4]={0,0,1,-1};
int dy[4]={1,-1,0,0};

// 궁수에서 모든 칸까지 거리를 구한 다음 고른다
point go(int ax,int ay){
    memset(dist,-1,sizeof(dist));
    queue<point> q;
    q.push(point(ax,ay));
    dist[ax][ay]=0;
    while(!q.empty()){
        point p=q.front();
        for(int k=0;k<4;k++){
            int nx=p.x+dx[k];
            int ny=p.y+dy[k];
            if(nx<0||nx>=ax||ny<0||ny>=m) continue;
            if(dist[nx][ny]!=-1) continue;
            dist[nx][ny]=dist[p.x][p.y]+1;
            if(dist[nx][ny]<d) q.push(point(nx,ny));
        }
    }
    point ret(-1,-1);
    for(int j=0;j<m;j++){
        for(int i=0;i<ax;i++){
            if(cp[i][j]==0||dist[i][j]==-1) continue;
            if(ret.x==-1||dist[i][j]<dist[ret.x][ret.y]) ret=point(i,j);
        }
    }
    return ret;
}

int main(){
    scanf("%d %d %d",&n,&m,&d);
    for(int i=0;i<n;i++)
        for(int j=0;j<m;j++)
            scanf("%1d",&mat[i][j]);

    for(int s=0;s<(1<<m);s++){
        if(__builtin_popcount(s)!=3) continue;
        memcpy(cp,mat,sizeof(mat));
        int cnt=0;
        for(int r=n;r>0;r--){
            vector<point> v;
            for(int j=0;j<m;j++)
                if(s&(1<<j)) v.push_back(go(r,j));
            for(int i=0;i<3;i++){
                if(v[i].x<0) continue;
                cnt+=cp[v[i].x][v[i].y];
                cp[v[i].x][v[i].y]=0;
            }
        }
        if(mx<cnt) mx=cnt;
    }
    printf("%d\n",mx);
    return 0;
}
