import java.util.*;
import java.io.*;

public class Main
{
	static int n,m,d,answer;
	static LinkedList<int[]> rows = new LinkedList<>();

	public static void main(String[] args) throws Exception
	{
		StreamTokenizer tk = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
		tk.nextToken(); n=(int)tk.nval;
		tk.nextToken(); m=(int)tk.nval;
		tk.nextToken(); d=(int)tk.nval;
		for(int i=0;i<n;i++)
		{
			int[] row=new int[m];
			for(int j=0;j<m;j++)
			{
				tk.nextToken();
				row[j]=(int)tk.nval;
			}
			rows.addFirst(row); //성에 가까운 줄이 앞으로
		}
		bit(0,0,0);
		System.out.println(answer);
	}

	static void bit(int i,int cnt,int state)
	{
		if(cnt==3)
		{
			int r=sim(state);
			if(r>answer) answer=r;
		}
		else if(i<m)
		{
			bit(i+1,cnt+1,state|(1<<i));
			bit(i+1,cnt,state);
		}
	}

	static int sim(int state)
	{
		ArrayList<int[]> b=new ArrayList<>();
		for(int[] row:rows) b.add(row.clone());
		int k=0;
		while(b.size()!=0)
		{
			int[][] t=new int[m][];
			for(int a=0;a<m;a++)
			{
				if((state>>a&1)==0) continue;
				int bd=999,by=-1,bx=-1;
				for(int y=0;y<b.size();y++)
				{
					for(int x=0;x<m;x++)
					{
						if(b.get(y)[x]==0) continue;
						int nd=y+1+Math.abs(a-x);
						if(nd<bd || nd==bd && y<bx)
						{
							bd=nd; by=y; bx=x;
						}
					}
				}
				if(bd<=d) t[a]=new int[]{by,bx};
			}
			for(int[] p:t)
			{
				if(p==null) continue;
				if(b.get(p[0])[p[1]]==1) k++;
				b.get(p[0])[p[1]]=0;
			}
			b.remove(0);
		}
		return k;
	}
}
