<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN">
  <context>
    <name>annealab</name>
    <message>
      <source>{finding} Try {changes}.</source>
      <translation>{finding}可以试试 {changes}。</translation>
    </message>
    <message>
      <source>{chains:,} steps of heating do not reach an acceptance of {p0:g}: heat faster or lower p0</source>
      <translation>加热 {chains:,} 步后接受率仍未达到 {p0:g}：请加快升温或降低 p0</translation>
    </message>
    <message>
      <source>The formula gave no finite temperature at step {step}, so cooling ended there.</source>
      <translation>公式在第 {step} 步没有给出有限的温度，降温就此结束。</translation>
    </message>
    <message>
      <source>Few moves are possible among the missing roads, so it began from a tour that large steps had found.</source>
      <translation>缺失的道路使可行的移动很少，所以它从大步法找到的一条路线开始。</translation>
    </message>
    <message>
      <source>Nearly every proposal would have used a missing road, so most tours were out of its reach. Large steps (the preset large-step) can get round missing roads.</source>
      <translation>几乎每个提议都会用到缺失的道路，所以大多数路线它都到不了。大步法（预设 large-step）可以绕开缺失的道路。</translation>
    </message>
    <message>
      <source>It stopped before it froze: {share:.1%} of uphill proposals still passed at the end.</source>
      <translation>还没冻结就停止了：到最后仍有 {share:.1%} 的上坡提议被接受。</translation>
    </message>
    <message>
      <source>It spent {share:.0%} of its proposals too hot, where the tour is close to random.</source>
      <translation>有 {share:.0%} 的提议花在过热阶段，那时回路近乎随机。</translation>
    </message>
    <message>
      <source>It began too cold: only {share:.2%} of uphill proposals passed at first, so it was little more than a greedy descent.</source>
      <translation>起始温度太低：开始时只有 {share:.2%} 的上坡提议被接受，与贪心下降差不多。</translation>
    </message>
    <message>
      <source>It stopped before it froze: the length was still improving, and better neighbours remain.</source>
      <translation>还没冻结就停止了：长度仍在改进，而且还有更好的邻居。</translation>
    </message>
    <message>
      <source>Accepted, since Δ ≤ {most}.</source>
      <translation>接受，因为 Δ ≤ {most}。</translation>
    </message>
    <message>
      <source>Rejected, since Δ &gt; {most}.</source>
      <translation>拒绝，因为 Δ &gt; {most}。</translation>
    </message>
    <message>
      <source>So Δ may be {most} at most.</source>
      <translation>所以 Δ 最多可以是 {most}。</translation>
    </message>
    <message>
      <source>σ is measured in each chain, so chains need at least {least} proposals: raise {key}</source>
      <translation>σ 要在每条链中测量，所以每条链至少需要 {least} 次提议：请增大 {key}</translation>
    </message>
    <message>
      <source>σ is measured in each chain, so chains need at least {least} proposals, not {length:.0f}</source>
      <translation>σ 要在每条链中测量，所以每条链至少需要 {least} 次提议，而不是 {length:.0f} 次</translation>
    </message>
    <message>
      <source>the formula gives no finite temperature at step = {step}, where t = {t:.4g}</source>
      <translation>在 step = {step}、t = {t:.4g} 时，公式给不出有限的温度</translation>
    </message>
    <message>
      <source>It leads this round so far. After the round, one good tour gets more pheromone.</source>
      <translation>它在本轮暂时领先。本轮结束后，一条好的回路会得到更多信息素。</translation>
    </message>
    <message>
      <source>Another ant leads this round, so this one lays no pheromone.</source>
      <translation>本轮有别的蚂蚁领先，所以这只蚂蚁不留下信息素。</translation>
    </message>
    <message>
      <source>Ant {ant} of round {round:,} has walked from {first} to {here}.</source>
      <translation>第 {round:,} 轮的第 {ant} 只蚂蚁已从 {first} 走到 {here}。</translation>
    </message>
    <message>
      <source>Nearness and pheromone give each free city its chance.</source>
      <translation>距离和信息素决定每个未访问城市被选中的机会。</translation>
    </message>
    <message>
      <source>It draws {chosen}, which had a chance of {share:.1%}.</source>
      <translation>它抽中了 {chosen}，其机会是 {share:.1%}。</translation>
    </message>
    <message>
      <source>Its whole tour is {length} long, and the best so far is {best}.</source>
      <translation>它的整条回路长 {length}，迄今最好的是 {best}。</translation>
    </message>
    <message>
      <source>ants can visit {most:,} cities at most, not {count:,}</source>
      <translation>蚁群最多能处理 {most:,} 个城市，而不是 {count:,} 个</translation>
    </message>
    <message>
      <source>little pheromone</source>
      <translation>信息素少</translation>
    </message>
    <message>
      <source>much</source>
      <translation>多</translation>
    </message>
    <message>
      <source>edge assembly can visit {most:,} cities at most, not {count:,}</source>
      <translation>边组装最多只能处理 {most:,} 个城市，而不是 {count:,} 个</translation>
    </message>
    <message>
      <source>in few tours</source>
      <translation>少数回路含有</translation>
    </message>
    <message>
      <source>in all</source>
      <translation>全部含有</translation>
    </message>
    <message>
      <source>Founder {member} of {size} is a quick tour, briefly annealed. It is {length} long.</source>
      <translation>初始个体 {member}/{size} 是一条快速生成、再短暂退火的回路，长 {length}。</translation>
    </message>
    <message>
      <source>Generation {generation:,}: parent A (blue) has {count:,} edges that B (orange) lacks.</source>
      <translation>第 {generation:,} 代：亲本 A（蓝）有 {count:,} 条边是 B（橙）所没有的。</translation>
    </message>
    <message>
      <source>None of their {count} children is better than A, so A stays.</source>
      <translation>它们的 {count} 个子代都不比 A 好，所以 A 留下。</translation>
    </message>
    <message>
      <source>They are the same tour, so they have no child.</source>
      <translation>它们是同一条回路，所以没有子代。</translation>
    </message>
    <message>
      <source>This cycle takes an edge of A and an edge of B by turns, {edges} of each.</source>
      <translation>这个环交替经过 A 的边和 B 的边，各 {edges} 条。</translation>
    </message>
    <message>
      <source>These {cycles} cycles take an edge of A and of B by turns, {edges} of each.</source>
      <translation>这 {cycles} 个环交替经过 A 的边和 B 的边，各 {edges} 条。</translation>
    </message>
    <message>
      <source>A gives up its edges for those of B. That leaves {count} separate loops.</source>
      <translation>A 用 B 的边换掉自己的边，结果断成 {count} 个小圈。</translation>
    </message>
    <message>
      <source>A gives up its edges for those of B. That leaves one whole tour.</source>
      <translation>A 用 B 的边换掉自己的边，结果仍是一条完整的回路。</translation>
    </message>
    <message>
      <source>This best of {count} children is {saved} shorter than A, and takes its place.</source>
      <translation>它是 {count} 个子代中最好的，比 A 短 {saved}，于是取代 A。</translation>
    </message>
    <message>
      <source>It is as long as A, but adds diversity. It takes A's place.</source>
      <translation>它与 A 一样长，但增加了多样性，于是取代 A。</translation>
    </message>
    <message>
      <source>The cheapest new edges (green) join the loops into one tour.</source>
      <translation>用代价最小的新边（绿）把小圈连成一条回路。</translation>
    </message>
    <message>
      <source>no tour was found that visits each city only once and uses no missing road</source>
      <translation>没有找到每个城市只经过一次、又不走缺失道路的路线</translation>
    </message>
    <message>
      <source>for {count:,} cities the population can be {most:,} at most</source>
      <translation>城市数为 {count:,} 时，种群规模最大为 {most:,}</translation>
    </message>
    <message>
      <source>It is the best of the {trials:,} reversals tried.</source>
      <translation>这是所试的 {trials:,} 个逆转中最好的。</translation>
    </message>
    <message>
      <source>It is tabu, but allowed since it gives the best tour so far.</source>
      <translation>它在禁忌表中，但能给出迄今最好的回路，所以被特赦。</translation>
    </message>
    <message>
      <source>Of {trials:,} reversals, one with Δ = {forgone} was better, but it is tabu.</source>
      <translation>在 {trials:,} 个逆转中，有一个 Δ = {forgone} 的更好，但被禁忌。</translation>
    </message>
    <message>
      <source>The dropped edges may not come back for {tenure:,} moves.</source>
      <translation>被去掉的边在 {tenure:,} 步之内不得恢复。</translation>
    </message>
    <message>
      <source>It is made, although it is uphill.</source>
      <translation>执行这一步，尽管它是上坡。</translation>
    </message>
    <message>
      <source>It is made.</source>
      <translation>执行这一步。</translation>
    </message>
    <message>
      <source>None of the {trials:,} reversals tried is allowed.</source>
      <translation>所试的 {trials:,} 个逆转都不被允许。</translation>
    </message>
    <message>
      <source>The oldest edges leave the tabu list.</source>
      <translation>最早的边离开禁忌表。</translation>
    </message>
    <message>
      <source>No move is made.</source>
      <translation>这一步不移动。</translation>
    </message>
    <message>
      <source>tabu</source>
      <translation>禁忌</translation>
    </message>
    <message>
      <source>there are no cities</source>
      <translation>没有城市</translation>
    </message>
    <message>
      <source>{count:,} cities are more than the limit of {most:,}</source>
      <translation>城市数 {count:,} 超过了上限 {most:,}</translation>
    </message>
    <message>
      <source>the tour has {visited:,} cities, but there are {count:,}</source>
      <translation>回路含 {visited:,} 个城市，但实际有 {count:,} 个</translation>
    </message>
    <message>
      <source>the tour never visits city {city}</source>
      <translation>回路没有经过城市 {city}</translation>
    </message>
    <message>
      <source>a tour is a list of positions from 0</source>
      <translation>回路应是从 0 开始的位置列表</translation>
    </message>
    <message>
      <source>that city is no longer there</source>
      <translation>该城市已不存在</translation>
    </message>
    <message>
      <source>a distance matrix has no places, so cities cannot be added or moved</source>
      <translation>距离矩阵不含位置，无法添加或移动城市</translation>
    </message>
    <message>
      <source>the last city cannot be deleted</source>
      <translation>不能删除仅剩的一个城市</translation>
    </message>
    <message>
      <source>The map is laid out from the distances, by multidimensional scaling.</source>
      <translation>地图是根据距离用多维尺度分析（MDS）布局的。</translation>
    </message>
    <message>
      <source>From {one} to {other} is {there}, but the way back is {back}.</source>
      <translation>从 {one} 到 {other} 是 {there}，而返程是 {back}。</translation>
    </message>
    <message>
      <source>missing</source>
      <translation>不通</translation>
    </message>
    <message>
      <source>optimum</source>
      <translation>最优值</translation>
    </message>
    <message>
      <source>best known</source>
      <translation>已知最好值</translation>
    </message>
    <message>
      <source>lower bound</source>
      <translation>下界</translation>
    </message>
    <message>
      <source>upper bound</source>
      <translation>上界</translation>
    </message>
    <message>
      <source>Legs may go by way of other cities, and pass through them again.</source>
      <translation>每一段可以绕经其他城市，并再次经过它们。</translation>
    </message>
    <message>
      <source>no tour exists, since no roads lead from “{one}” to “{other}” and back</source>
      <translation>不存在这样的路线：没有道路能从“{one}”到“{other}”再返回</translation>
    </message>
    <message>
      <source>with negative costs, there is no shortest way through other cities</source>
      <translation>有负的代价时，绕经其他城市没有最短的走法</translation>
    </message>
    <message>
      <source>{cause}</source>
      <translation>{cause}</translation>
    </message>
    <message>
      <source>no tour visits each city only once, since “{city}” is a dead end</source>
      <translation>“{city}”是死路，所以无法每个城市只经过一次</translation>
    </message>
    <message>
      <source>saved tour</source>
      <translation>保存的回路</translation>
    </message>
    <message>
      <source>a river needs cities with coordinates, not a table of distances</source>
      <translation>河流需要带坐标的城市，而不是距离表</translation>
    </message>
    <message>
      <source>a river can run among {most:,} cities at most</source>
      <translation>有河流时最多只能有 {most:,} 个城市</translation>
    </message>
    <message>
      <source>a river is a line through 2 to {most} points, each with two coordinates</source>
      <translation>河流是一条经过 2 到 {most} 个点的线，每个点有两个坐标</translation>
    </message>
    <message>
      <source>a toll is a number between {most:g} and its negative</source>
      <translation>过河费须介于 {most:g} 与其相反数之间</translation>
    </message>
    <message>
      <source>a river's points are given as longitude and then latitude</source>
      <translation>河流的点要先给经度，再给纬度</translation>
    </message>
    <message>
      <source>{length} {unit}</source>
      <translation>{length} {unit}</translation>
    </message>
    <message>
      <source>{length}</source>
      <translation>{length}</translation>
    </message>
    <message>
      <source>{hours:,} h {minutes} min</source>
      <translation>{hours:,} 小时 {minutes} 分</translation>
    </message>
    <message>
      <source>give one --label for each --preset, or none</source>
      <translation>请为每个 --preset 各指定一个 --label，或都不指定</translation>
    </message>
    <message>
      <source>{label} stops by the clock, which does not repeat: give it --proposals</source>
      <translation>{label} 按时间停止，结果无法复现：请为它指定 --proposals</translation>
    </message>
    <message>
      <source>at most {most} recipes can be compared</source>
      <translation>最多可比较 {most} 个方案</translation>
    </message>
    <message>
      <source>{label} is given twice</source>
      <translation>{label} 重复指定</translation>
    </message>
    <message>
      <source>recipes can be compared only on one problem: the same goal, route and ends</source>
      <translation>只能在同一问题上比较方案：目标、路线类型和起终点都须相同</translation>
    </message>
    <message>
      <source>{spec} sets {key} itself, so it cannot be set for every run too</source>
      <translation>{spec} 已自行设置 {key}，不能再为所有运行设置它</translation>
    </message>
    <message>
      <source>The budget ends {count} of the schedules before they have cooled. On {cities}, “{name}” would need {needed:,.0f} proposals.</source>
      <translation>预算会让 {count} 个降温过程提前结束。在 {cities} 上，“{name}”需要 {needed:,.0f} 次提议。</translation>
    </message>
    <message>
      <source>at most {most} sets of cities can be compared</source>
      <translation>最多能比较 {most} 组城市</translation>
    </message>
    <message>
      <source>{key} is both swept and set for every run</source>
      <translation>{key} 既要扫描，又被设为所有运行的固定值</translation>
    </message>
    <message>
      <source>Best length of each run</source>
      <translation>各次运行的最佳长度</translation>
    </message>
    <message>
      <source>proposals</source>
      <translation>提议次数</translation>
    </message>
    <message>
      <source>{title}; bold if it cannot be told from the best</source>
      <translation>{title}；粗体表示与最佳者分不出高下</translation>
    </message>
    <message>
      <source>The best {count}</source>
      <translation>最好的 {count} 个</translation>
    </message>
    <message>
      <source>Best length: median and quartiles</source>
      <translation>最佳长度：中位数与四分位数</translation>
    </message>
    <message>
      <source>Gap to the {what}</source>
      <translation>与{what}的差距</translation>
    </message>
    <message>
      <source>Wilcoxon's exact signed-rank test on paired seeds, with Holm's correction.</source>
      <translation>对成对种子做 Wilcoxon 精确符号秩检验，并用 Holm 方法校正。</translation>
    </message>
    <message>
      <source>There are too few seeds to tell any difference from luck: the test needs {needed}, not {seeds}.</source>
      <translation>种子太少，任何差别都无法与运气区分：检验需要 {needed} 个，而不是 {seeds} 个。</translation>
    </message>
    <message>
      <source>{name} was left out, since it would be too large to open.</source>
      <translation>{name} 太大，无法再打开，因此未写入。</translation>
    </message>
    <message>
      <source>the report would replace this file of yours; choose another folder</source>
      <translation>报告会覆盖你的这个文件；请选择其他文件夹</translation>
    </message>
    <message>
      <source>{name} could not be replaced, so the new one is {used}.</source>
      <translation>无法替换 {name}，新文件已存为 {used}。</translation>
    </message>
    <message>
      <source>best found</source>
      <translation>所得最佳值</translation>
    </message>
    <message>
      <source>{best} has the best mean. These cannot be told from it: {level}.</source>
      <translation>{best} 的均值最好。以下方案与它分不出高下：{level}。</translation>
    </message>
    <message>
      <source>{better} and {worse} reached the same length on all {pairs} seeds.</source>
      <translation>{better}与{worse}在全部 {pairs} 个种子上得到的长度都相同。</translation>
    </message>
    <message>
      <source>{best} has the best mean.</source>
      <translation>{best} 的均值最好。</translation>
    </message>
    <message>
      <source>{best} beats all the others.</source>
      <translation>{best} 胜过其他所有方案。</translation>
    </message>
    <message>
      <source>{better} beats {worse}: better on {wins} of {pairs} seeds and worse on {losses}. That is unlikely to be luck (p {p}).</source>
      <translation>{better}优于{worse}：{pairs} 个种子中 {wins} 胜 {losses} 负。这不太可能是运气（p {p}）。</translation>
    </message>
    <message>
      <source>{best} has the best mean, but {count} others cannot be told from it.</source>
      <translation>{best} 的均值最好，但另有 {count} 个方案与它分不出高下。</translation>
    </message>
    <message>
      <source>{better} against {worse}: better on {wins} of {pairs} seeds and worse on {losses}. That is too few seeds for the test, which needs {needed}.</source>
      <translation>{better} 对 {worse}：在 {pairs} 个种子中 {wins} 个更好，{losses} 个更差。种子太少，检验需要 {needed} 个。</translation>
    </message>
    <message>
      <source>{better} against {worse}: better on {wins} of {pairs} seeds and worse on {losses}. That could be luck (p {p}).</source>
      <translation>{better}对{worse}：{pairs} 个种子中 {wins} 胜 {losses} 负。这可能只是运气（p {p}）。</translation>
    </message>
    <message>
      <source>{best} shares the best mean. These cannot be told from it: {level}.</source>
      <translation>{best} 的平均值并列最好。与它无法区分的有：{level}。</translation>
    </message>
    <message>
      <source>a sweep of {key} needs values with commas between them; it takes {accepts}</source>
      <translation>扫描 {key} 需要一组以英文逗号分隔的值；可取值：{accepts}</translation>
    </message>
    <message>
      <source>that makes {count:,} recipes, and at most {most} can be compared</source>
      <translation>这样会有 {count:,} 个方案，而最多只能比较 {most} 个</translation>
    </message>
    <message>
      <source>{key} is swept twice; list all its values in one sweep</source>
      <translation>{key} 被扫描了两次；请把它的所有取值写在一次扫描中</translation>
    </message>
    <message>
      <source>≈ marks those that cannot be told from the best.</source>
      <translation>≈ 表示与最佳者分不出高下。</translation>
    </message>
    <message>
      <source>{name}, {count:,} cities: {method}</source>
      <translation>{name}，{count:,} 个城市：{method}</translation>
    </message>
    <message>
      <source>{name}, {count:,} cities</source>
      <translation>{name}，{count:,} 个城市</translation>
    </message>
    <message>
      <source>mean gap to {what}</source>
      <translation>与{what}的平均差距</translation>
    </message>
    <message>
      <source>mean gap</source>
      <translation>平均差距</translation>
    </message>
    <message>
      <source>{name}, to {what}</source>
      <translation>{name}，相对{what}</translation>
    </message>
    <message>
      <source>Mean gaps on all sets of cities</source>
      <translation>各组城市上的平均差距</translation>
    </message>
    <message>
      <source>recipe</source>
      <translation>方案</translation>
    </message>
    <message>
      <source>values in effect</source>
      <translation>实际取值</translation>
    </message>
    <message>
      <source>rank</source>
      <translation>名次</translation>
    </message>
    <message>
      <source>{place}: {cause}</source>
      <translation>{place}：{cause}</translation>
    </message>
    <message>
      <source>The settings on {name}</source>
      <translation>{name} 上的设置</translation>
    </message>
    <message>
      <source>runs</source>
      <translation>运行次数</translation>
    </message>
    <message>
      <source>mean</source>
      <translation>均值</translation>
    </message>
    <message>
      <source>best</source>
      <translation>最佳</translation>
    </message>
    <message>
      <source>median</source>
      <translation>中位数</translation>
    </message>
    <message>
      <source>deviation</source>
      <translation>标准差</translation>
    </message>
    <message>
      <source>95% interval of the mean</source>
      <translation>均值的 95% 置信区间</translation>
    </message>
    <message>
      <source>seconds</source>
      <translation>秒</translation>
    </message>
    <message>
      <source>row {number}</source>
      <translation>第 {number} 行</translation>
    </message>
    <message>
      <source>the array must have rows and columns of real numbers; it is {shape} of {kind}</source>
      <translation>数组必须是由实数组成的行和列；它是 {shape} 的 {kind}</translation>
    </message>
    <message>
      <source>there are more numbers than the limit of {most:,}</source>
      <translation>数字的个数超过了 {most:,} 的上限</translation>
    </message>
    <message>
      <source>no variable in this MATLAB file is a plain array of numbers</source>
      <translation>这个 MATLAB 文件中没有普通的数值数组</translation>
    </message>
    <message>
      <source>the array is damaged: {cause}</source>
      <translation>数组已损坏：{cause}</translation>
    </message>
    <message>
      <source>this array holds pickled Python objects, which are never opened</source>
      <translation>这个数组含有 pickle 的 Python 对象，绝不会被打开</translation>
    </message>
    <message>
      <source>Left out places that have no coordinates: {count:,}.</source>
      <translation>略去了没有坐标的地点：{count:,} 个。</translation>
    </message>
    <message>
      <source>Left out {count:,} features that are not points.</source>
      <translation>已略过 {count:,} 个非点要素。</translation>
    </message>
    <message>
      <source>Left out places that have no coordinates: {count:,}, such as “{name}”.</source>
      <translation>略去了没有坐标的地点：{count:,} 个，例如“{name}”。</translation>
    </message>
    <message>
      <source>feature {number}</source>
      <translation>第 {number} 个要素</translation>
    </message>
    <message>
      <source>the sources of this table are not its destinations</source>
      <translation>这张表的起点与终点不是同一批地点</translation>
    </message>
    <message>
      <source>no list of cities was found in this JSON</source>
      <translation>此 JSON 中未找到城市列表</translation>
    </message>
    <message>
      <source>this is not valid JSON: {cause}</source>
      <translation>这不是有效的 JSON：{cause}</translation>
    </message>
    <message>
      <source>list</source>
      <translation>列表</translation>
    </message>
    <message>
      <source>a bracket is never closed</source>
      <translation>有括号未闭合</translation>
    </message>
    <message>
      <source>“{text}” is outside a bracket</source>
      <translation>“{text}”在括号之外</translation>
    </message>
    <message>
      <source>the picture cannot be read: {cause}</source>
      <translation>无法读取图片：{cause}</translation>
    </message>
    <message>
      <source>the picture has more than {most:,} pixels</source>
      <translation>图片超过 {most:,} 像素</translation>
    </message>
    <message>
      <source>“{line}” is not two cities and a distance</source>
      <translation>“{line}”不是两个城市加一个距离</translation>
    </message>
    <message>
      <source>a picture can be made into {fewest:,} to {most:,} cities</source>
      <translation>一张图片可转换为 {fewest:,} 至 {most:,} 个城市</translation>
    </message>
    <message>
      <source>the picture is blank</source>
      <translation>图片是空白的</translation>
    </message>
    <message>
      <source>DIMENSION is {dimension}, but the tour lists {count} cities</source>
      <translation>DIMENSION 为 {dimension}，但回路列出了 {count} 个城市</translation>
    </message>
    <message>
      <source>there is no city {id:.12g}</source>
      <translation>城市 {id:.12g} 不存在</translation>
    </message>
    <message>
      <source>the tour uses a missing road</source>
      <translation>这条路线用到了缺失的道路</translation>
    </message>
    <message>
      <source>a sequential ordering problem</source>
      <translation>顺序排序问题</translation>
    </message>
    <message>
      <source>a Hamiltonian cycle problem</source>
      <translation>哈密顿回路问题</translation>
    </message>
    <message>
      <source>“{word}” is not a usable number</source>
      <translation>“{word}”不是有效的数字</translation>
    </message>
    <message>
      <source>fixed edges (FIXED_EDGES_SECTION) are not supported</source>
      <translation>不支持固定边（FIXED_EDGES_SECTION）</translation>
    </message>
    <message>
      <source>TYPE TOUR is a tour, with no cities of its own</source>
      <translation>TYPE TOUR 是一条回路，本身不含城市</translation>
    </message>
    <message>
      <source>TYPE {kind} is {meaning}; only the TSP and the ATSP can be annealed</source>
      <translation>TYPE {kind} 是{meaning}；只有 TSP 和 ATSP 可以退火</translation>
    </message>
    <message>
      <source>EDGE_WEIGHT_TYPE {written} is not supported; these are: {metrics}</source>
      <translation>不支持 EDGE_WEIGHT_TYPE {written}；支持的类型：{metrics}</translation>
    </message>
    <message>
      <source>there is no {section}</source>
      <translation>缺少 {section}</translation>
    </message>
    <message>
      <source>expected an id and two coordinates, not “{line}”</source>
      <translation>应为一个编号和两个坐标，而不是“{line}”</translation>
    </message>
    <message>
      <source>DIMENSION is {dimension}, but {section} lists {count} cities</source>
      <translation>DIMENSION 为 {dimension}，但 {section} 列出了 {count} 个城市</translation>
    </message>
    <message>
      <source>id {id:.12g} is used twice</source>
      <translation>编号 {id:.12g} 重复</translation>
    </message>
    <message>
      <source>a matrix needs a DIMENSION</source>
      <translation>矩阵须指定 DIMENSION</translation>
    </message>
    <message>
      <source>EDGE_WEIGHT_FORMAT is “{layout}”; a matrix needs one of {layouts}</source>
      <translation>EDGE_WEIGHT_FORMAT 为“{layout}”；矩阵须使用以下格式之一：{layouts}</translation>
    </message>
    <message>
      <source>EDGE_WEIGHT_SECTION has {found:,} numbers; {expected:,} expected for {layout} with DIMENSION {count}</source>
      <translation>EDGE_WEIGHT_SECTION 有 {found:,} 个数；DIMENSION 为 {count} 的 {layout} 应有 {expected:,} 个</translation>
    </message>
    <message>
      <source>DIMENSION is “{written}”, not a count</source>
      <translation>DIMENSION 为“{written}”，不是有效的数量</translation>
    </message>
    <message>
      <source>there is more data after EOF</source>
      <translation>EOF 之后还有数据</translation>
    </message>
    <message>
      <source>This is a vehicle routing problem: its demands and depots are ignored.</source>
      <translation>这是车辆路径问题：其需求量和车场已被忽略。</translation>
    </message>
    <message>
      <source>expected an id and three coordinates, not “{line}”</source>
      <translation>应为一个编号和三个坐标，而不是“{line}”</translation>
    </message>
    <message>
      <source>another kind of problem</source>
      <translation>其他类型的问题</translation>
    </message>
    <message>
      <source>this format is not read: {format}. Unpack the file, or save its table as CSV</source>
      <translation>不读取这种格式：{format}。请解压文件，或把其中的表格另存为 CSV</translation>
    </message>
    <message>
      <source>item {number}</source>
      <translation>第 {number} 项</translation>
    </message>
    <message>
      <source>Read “{chosen}”, and left out “{others}”.</source>
      <translation>已读取“{chosen}”，略过了“{others}”。</translation>
    </message>
    <message>
      <source>Read the sheet “{sheet}”, one of {count}.</source>
      <translation>已读取工作表“{sheet}”（共 {count} 个工作表）。</translation>
    </message>
    <message>
      <source>there is no sheet “{wanted}”; the sheets are: {sheets}</source>
      <translation>没有名为“{wanted}”的工作表；现有工作表：{sheets}</translation>
    </message>
    <message>
      <source>no sheet has rows with two coordinates</source>
      <translation>所有工作表中都没有含两个坐标的行</translation>
    </message>
    <message>
      <source>a sheet reaches to column {column} and row {row:,}: more than {most:,} cells</source>
      <translation>有工作表延伸至第 {column} 列、第 {row:,} 行：超过 {most:,} 个单元格</translation>
    </message>
    <message>
      <source>workbook</source>
      <translation>工作簿</translation>
    </message>
    <message>
      <source>the workbook cannot be read: {cause}</source>
      <translation>无法读取工作簿：{cause}</translation>
    </message>
    <message>
      <source>unpacked, the workbook is larger than the limit of {most} MB</source>
      <translation>工作簿解压后超过了 {most} MB 的上限</translation>
    </message>
    <message>
      <source>the workbook is damaged: {cause}</source>
      <translation>工作簿已损坏：{cause}</translation>
    </message>
    <message>
      <source>Left out {count:,} points of lines and tracks.</source>
      <translation>已略过线和轨迹上的 {count:,} 个点。</translation>
    </message>
    <message>
      <source>XML entity declarations are not supported</source>
      <translation>不支持 XML 实体声明</translation>
    </message>
    <message>
      <source>this XML is &lt;{root}&gt;, not GPX or KML</source>
      <translation>此 XML 是 &lt;{root}&gt;，不是 GPX 或 KML</translation>
    </message>
    <message>
      <source>this is not valid XML: {cause}</source>
      <translation>这不是有效的 XML：{cause}</translation>
    </message>
    <message>
      <source>unpacked, the file is larger than the limit of {most} MB</source>
      <translation>解压后，文件超过了 {most} MB 的上限</translation>
    </message>
    <message>
      <source>the archive is damaged: {cause}</source>
      <translation>压缩包已损坏：{cause}</translation>
    </message>
    <message>
      <source>{format} is for longitudes and latitudes only</source>
      <translation>{format} 仅适用于经纬度</translation>
    </message>
    <message>
      <source>the name must end in one of {endings}</source>
      <translation>文件名须以下列之一结尾：{endings}</translation>
    </message>
    <message>
      <source>this is a folder, or its folder does not exist</source>
      <translation>这是一个文件夹，或其所在的文件夹不存在</translation>
    </message>
    <message>
      <source>this would overwrite the input or another output</source>
      <translation>这会覆盖输入文件或另一个输出文件</translation>
    </message>
    <message>
      <source>these look like places on Earth, but either column could be the latitude</source>
      <translation>这些数据像是地理位置，但两列都可能是纬度</translation>
    </message>
    <message>
      <source>columns {columns} could all be coordinates</source>
      <translation>列 {columns} 都可能是坐标</translation>
    </message>
    <message>
      <source>these could be degrees, but then most of the places would lie in the sea</source>
      <translation>这些可能是经纬度，但那样大多数地点会落在海里</translation>
    </message>
    <message>
      <source>no rows with two coordinates were found</source>
      <translation>未找到含两个坐标的行</translation>
    </message>
    <message>
      <source>this is no matrix: its numbers do not form a square</source>
      <translation>这不是矩阵：其中的数字排不成方阵</translation>
    </message>
    <message>
      <source>no rows with two cities and a distance were found</source>
      <translation>没有找到含两个城市和一个距离的行</translation>
    </message>
    <message>
      <source>there are no measures to choose among</source>
      <translation>没有多种度量可供选择</translation>
    </message>
    <message>
      <source>“{cell}” in column {column} is not a usable distance</source>
      <translation>第 {column} 列的“{cell}”不是有效的距离</translation>
    </message>
    <message>
      <source>there is no measure “{wanted}”; the measures are: {measures}</source>
      <translation>没有度量“{wanted}”；现有的度量是：{measures}</translation>
    </message>
    <message>
      <source>the distances mix units: {units}</source>
      <translation>距离混用了不同的单位：{units}</translation>
    </message>
    <message>
      <source>the point in “{cell}” could mark decimals or thousands</source>
      <translation>“{cell}”中的点可能是小数点，也可能是千位分隔符</translation>
    </message>
    <message>
      <source>Took “{measure}” for the distances.</source>
      <translation>以“{measure}”为距离。</translation>
    </message>
    <message>
      <source>missing takes a number or none, not “{given}”</source>
      <translation>missing 应为一个数或 none，而不是“{given}”</translation>
    </message>
    <message>
      <source>{value:g} could be a cost, or mark a missing road</source>
      <translation>{value:g} 可能是代价，也可能表示道路缺失</translation>
    </message>
    <message>
      <source>the zeros could be missing roads, or roads that cost nothing</source>
      <translation>这些 0 可能表示道路缺失，也可能表示代价为零</translation>
    </message>
    <message>
      <source>Missing roads, which are never used: {count:,}.</source>
      <translation>缺失的道路（绝不会使用）：{count:,} 条。</translation>
    </message>
    <message>
      <source>the first row and column could be labels, or one more city</source>
      <translation>第一行和第一列可能是标签，也可能是又一个城市</translation>
    </message>
    <message>
      <source>“{label}” is a row of the matrix, but not a column</source>
      <translation>“{label}”是矩阵的一行，却不是其中的一列</translation>
    </message>
    <message>
      <source>this row of the matrix has no label</source>
      <translation>矩阵的这一行没有标签</translation>
    </message>
    <message>
      <source>there are more than {count} distances</source>
      <translation>距离多于 {count} 个</translation>
    </message>
    <message>
      <source>“{label}” is a column of the matrix, but not a row</source>
      <translation>“{label}”是矩阵的一列，却不是其中的一行</translation>
    </message>
    <message>
      <source>a matrix can have {most:,} cities at most</source>
      <translation>矩阵最多可含 {most:,} 个城市</translation>
    </message>
    <message>
      <source>table</source>
      <translation>表格</translation>
    </message>
    <message>
      <source>The file begins with {stated}, but lists {cities:,} cities and {roads:,} roads.</source>
      <translation>文件以 {stated} 开头，却列出了 {cities:,} 个城市和 {roads:,} 条道路。</translation>
    </message>
    <message>
      <source>Left out roads that are listed again with a shorter distance: {count:,}.</source>
      <translation>略去了另有更短距离的重复道路：{count:,} 条。</translation>
    </message>
    <message>
      <source>this lists pairs of cities, but no column gives their distances</source>
      <translation>这里列出了成对的城市，但没有哪一列给出距离</translation>
    </message>
    <message>
      <source>“{row}” has {found} cells, where {expected} are expected</source>
      <translation>“{row}”有 {found} 个单元格，应为 {expected} 个</translation>
    </message>
    <message>
      <source>one of the two cities is missing</source>
      <translation>两个城市中缺了一个</translation>
    </message>
    <message>
      <source>most roads are listed in one direction only, but some in both</source>
      <translation>大多数道路只列出了一个方向，但有些列出了两个方向</translation>
    </message>
    <message>
      <source>Took each road to run both ways.</source>
      <translation>已把每条道路当作双向。</translation>
    </message>
    <message>
      <source>Some roads are one-way.</source>
      <translation>有些道路是单向的。</translation>
    </message>
    <message>
      <source>“{row}” could be a city, or the size of a canvas</source>
      <translation>“{row}”可能是一个城市，也可能是画布的大小</translation>
    </message>
    <message>
      <source>“{row}” could be a city, or the headings that pandas writes</source>
      <translation>“{row}”可能是一个城市，也可能是 pandas 写的表头</translation>
    </message>
    <message>
      <source>Took “{row}” for headings, as pandas writes them.</source>
      <translation>已把“{row}”当作 pandas 写的表头。</translation>
    </message>
    <message>
      <source>the distance in column {column} is missing</source>
      <translation>缺少第 {column} 列的距离</translation>
    </message>
    <message>
      <source>It is not on the real map, since these were not found: {places}.</source>
      <translation>没有画在真实地图上，因为找不到这些地点：{places}。</translation>
    </message>
    <message>
      <source>Left out what is neither a line's first name nor a country: {words}.</source>
      <translation>略去了既非行首名称、也非国家的内容：{words}。</translation>
    </message>
    <message>
      <source>the first column counts the rows, so the commas may separate x from y</source>
      <translation>第一列像是行号，因此逗号可能是 x 与 y 的分隔符</translation>
    </message>
    <message>
      <source>“{cell}” is not a usable coordinate</source>
      <translation>“{cell}”不是有效的坐标</translation>
    </message>
    <message>
      <source>a coordinate is empty</source>
      <translation>有坐标为空</translation>
    </message>
    <message>
      <source>the two coordinates need two different columns</source>
      <translation>两个坐标须取自不同的列</translation>
    </message>
    <message>
      <source>z could be a third coordinate, or an elevation beside degrees</source>
      <translation>z 可能是第三个坐标，也可能是经纬度旁的海拔</translation>
    </message>
    <message>
      <source>latitude</source>
      <translation>纬度</translation>
    </message>
    <message>
      <source>longitude</source>
      <translation>经度</translation>
    </message>
    <message>
      <source>{value:.10g} cannot be a {what}</source>
      <translation>{value:.10g} 不是有效的{what}</translation>
    </message>
    <message>
      <source>column {number}</source>
      <translation>第 {number} 列</translation>
    </message>
    <message>
      <source>The file begins with the number {number}, but lists {count} cities.</source>
      <translation>文件开头的数字是 {number}，却列出了 {count} 个城市。</translation>
    </message>
    <message>
      <source>no heading names coordinates, and “{first}” is not one</source>
      <translation>没有表头指明坐标列，而“{first}”也不是坐标</translation>
    </message>
    <message>
      <source>Took “{first}” and “{second}” for the coordinates.</source>
      <translation>已将“{first}”和“{second}”用作坐标。</translation>
    </message>
    <message>
      <source>Left out {count:,} more such rows.</source>
      <translation>另有 {count:,} 行同样被略过。</translation>
    </message>
    <message>
      <source>Left out {place}: “{row}”.</source>
      <translation>已略过{place}：“{row}”。</translation>
    </message>
    <message>
      <source>Left out “{label}”, which is no city.</source>
      <translation>略去了“{label}”，它不是城市。</translation>
    </message>
    <message>
      <source>Pasted text</source>
      <translation>粘贴的文本</translation>
    </message>
    <message>
      <source>there are more rows than the limit of {most:,} cities</source>
      <translation>行数超过了 {most:,} 个城市的上限</translation>
    </message>
    <message>
      <source>the comma in “{cell}” could mark decimals or thousands</source>
      <translation>“{cell}”中的逗号既可能是小数点，也可能是千位分隔符</translation>
    </message>
    <message>
      <source>Among towns of the same name, took {places}. A province or a country after a name settles it.</source>
      <translation>在同名城镇中选取了 {places}。在名称后加上省份或国家即可确定。</translation>
    </message>
    <message>
      <source>no rows with two coordinates were found, and no towns called {places}</source>
      <translation>没有找到含两个坐标的行，也没有叫 {places} 的城镇</translation>
    </message>
    <message>
      <source>these places were not found: {places}</source>
      <translation>没有找到这些地点：{places}</translation>
    </message>
    <message>
      <source>Left out towns that are listed again: {places}.</source>
      <translation>略去了重复列出的城镇：{places}。</translation>
    </message>
    <message>
      <source>“{cell}” is not a single point</source>
      <translation>“{cell}”不是单个的点</translation>
    </message>
    <message>
      <source>the caption of stop {number} is not true of this run; reword it</source>
      <translation>第 {number} 个停顿点的说明与这次运行不符，请改写</translation>
    </message>
    <message>
      <source>the first caption is not true of this run; reword it</source>
      <translation>开头的说明与这次运行不符，请改写</translation>
    </message>
    <message>
      <source>this is not a PNG, JPEG, GIF, TIFF, BMP or WebP picture</source>
      <translation>这不是 PNG、JPEG、GIF、TIFF、BMP 或 WebP 图片</translation>
    </message>
    <message>
      <source>this Annealab replays these runs differently, so they are run afresh</source>
      <translation>此版本的 Annealab 重放出的结果不同，因此已重新运行</translation>
    </message>
    <message>
      <source>this would be too large to open again; save the cities or the route instead</source>
      <translation>文件将大到无法再次打开；请改为保存城市或路线</translation>
    </message>
    <message>
      <source>scene {number}</source>
      <translation>场景 {number}</translation>
    </message>
    <message>
      <source>only a slide of one run can be taken over, once it is prepared</source>
      <translation>只有已准备好的单次运行幻灯片才能接管</translation>
    </message>
    <message>
      <source>this Annealab replays the run differently, so the saved tour is drawn beneath today's</source>
      <translation>此版本的 Annealab 重放出的过程不同，因此保存的回路画在当前回路之下</translation>
    </message>
    <message>
      <source>{source}: there is no such file or example. The examples are: {names}</source>
      <translation>{source}：没有这个文件或示例。可用示例：{names}</translation>
    </message>
    <message>
      <source>a river needs both its points, as x,y,x,y, and a toll</source>
      <translation>河流既需要它的点（x,y,x,y），也需要过河费</translation>
    </message>
    <message>
      <source>a scene has its own cities, so no river can be added here</source>
      <translation>场景自带城市，所以不能在这里加河流</translation>
    </message>
    <message>
      <source>built-in example</source>
      <translation>内置示例</translation>
    </message>
    <message>
      <source>A TSPLIB file says for itself how it is read.</source>
      <translation>TSPLIB 文件自身已规定了读取方式。</translation>
    </message>
    <message>
      <source>These are not degrees.</source>
      <translation>这些数值不是经纬度。</translation>
    </message>
    <message>
      <source>city {n}</source>
      <translation>城市 {n}</translation>
    </message>
    <message>
      <source>City {city} at ({x:.10g}, {y:.10g}) is far from all the rest. Is a digit wrong?</source>
      <translation>位于 ({x:.10g}, {y:.10g}) 的城市 {city} 远离其他所有城市。是否写错了某位数字？</translation>
    </message>
    <message>
      <source>--coordinates {meaning} does not apply to {metric} distances</source>
      <translation>--coordinates {meaning} 不适用于 {metric} 距离</translation>
    </message>
    <message>
      <source>{city} is far from all the rest. Is a smaller place of that name meant?</source>
      <translation>{city} 远离其余所有地点。是否指另一个同名的小地方？</translation>
    </message>
    <message>
      <source>detours cannot be added to a scene, or to cities with a river</source>
      <translation>场景或带有河流的城市不能再加绕行</translation>
    </message>
    <message>
      <source>the file is empty</source>
      <translation>文件为空</translation>
    </message>
    <message>
      <source>this is a route through a matrix, with no cities of its own</source>
      <translation>这是基于距离矩阵的一条路线，本身不含城市</translation>
    </message>
    <message>
      <source>a scene</source>
      <translation>场景</translation>
    </message>
    <message>
      <source>a lecture</source>
      <translation>讲座</translation>
    </message>
    <message>
      <source>city {city}</source>
      <translation>城市 {city}</translation>
    </message>
    <message>
      <source>a picture, with cities for its ink</source>
      <translation>图片，以城市点绘</translation>
    </message>
    <message>
      <source>x and y in a plane</source>
      <translation>平面坐标 x 和 y</translation>
    </message>
    <message>
      <source>x, y and z, drawn from above</source>
      <translation>x、y 和 z，俯视绘制</translation>
    </message>
    <message>
      <source>longitude then latitude</source>
      <translation>先经度后纬度</translation>
    </message>
    <message>
      <source>latitude then longitude</source>
      <translation>先纬度后经度</translation>
    </message>
    <message>
      <source>a distance matrix</source>
      <translation>距离矩阵</translation>
    </message>
    <message>
      <source>a list of roads</source>
      <translation>道路列表</translation>
    </message>
    <message>
      <source>towns by name, as the crow flies</source>
      <translation>按名称查到的城镇，取直线距离</translation>
    </message>
    <message>
      <source>with no unit</source>
      <translation>无单位</translation>
    </message>
    <message>
      <source>in metres</source>
      <translation>单位为米</translation>
    </message>
    <message>
      <source>in kilometres</source>
      <translation>单位为千米</translation>
    </message>
    <message>
      <source>in miles</source>
      <translation>单位为英里</translation>
    </message>
    <message>
      <source>in seconds</source>
      <translation>单位为秒</translation>
    </message>
    <message>
      <source>in minutes</source>
      <translation>单位为分钟</translation>
    </message>
    <message>
      <source>in hours</source>
      <translation>单位为小时</translation>
    </message>
    <message>
      <source>in {unit}</source>
      <translation>单位为 {unit}</translation>
    </message>
    <message>
      <source>{part}</source>
      <translation>{part}</translation>
    </message>
    <message>
      <source>{first}, {rest}</source>
      <translation>{first}，{rest}</translation>
    </message>
    <message>
      <source>different each way</source>
      <translation>往返不同</translation>
    </message>
    <message>
      <source>{kind} in {encoding}</source>
      <translation>{encoding} 编码的{kind}</translation>
    </message>
    <message>
      <source>resume</source>
      <translation>恢复</translation>
    </message>
    <message>
      <source>reheat</source>
      <translation>重新加热</translation>
    </message>
    <message>
      <source>settings</source>
      <translation>设置</translation>
    </message>
    <message>
      <source>edit</source>
      <translation>编辑</translation>
    </message>
    <message>
      <source>hold</source>
      <translation>保温</translation>
    </message>
    <message>
      <source>quench</source>
      <translation>淬火</translation>
    </message>
    <message>
      <source>{key}={city} is a position, and that city is {label}. For the id, write #{city}.</source>
      <translation>{key}={city} 表示位置，该城市是 {label}。如指编号，请写 #{city}。</translation>
    </message>
    <message>
      <source>{key} is {city}, but the last city is number {count}</source>
      <translation>{key} 为 {city}，但最后一个城市的编号是 {count}</translation>
    </message>
    <message>
      <source>{key} is “{name}”, but no city is so named</source>
      <translation>{key} 是“{name}”，但没有城市叫这个名字</translation>
    </message>
    <message>
      <source>{key} is “{name}”, and so are cities {numbers}: give one of these numbers</source>
      <translation>{key} 是“{name}”，而第 {numbers} 座城市都叫这个名字：请给出其中一个序号</translation>
    </message>
    <message>
      <source>{key} is {city}, past the last position; for that id, write #{city}</source>
      <translation>{key} 为 {city}，超出了最后一个位置；如指该编号，请写 #{city}</translation>
    </message>
    <message>
      <source>{key} is “{name}”, but no city is so named; did you mean “{close}”?</source>
      <translation>{key} 为“{name}”，但没有城市叫这个名字；你是指“{close}”吗？</translation>
    </message>
    <message>
      <source>at character {place} of the formula, {cause}: {marked}</source>
      <translation>公式第 {place} 个字符处，{cause}：{marked}</translation>
    </message>
    <message>
      <source>“{name}” is unknown (the variables are {names})</source>
      <translation>不认识“{name}”（变量有 {names}）</translation>
    </message>
    <message>
      <source>“{name}” is unknown (is “{close[0]}” meant?)</source>
      <translation>不认识“{name}”（是指“{close[0]}”吗？）</translation>
    </message>
    <message>
      <source>it is nested more than {most} deep</source>
      <translation>嵌套超过 {most} 层</translation>
    </message>
    <message>
      <source>a number or a name is missing</source>
      <translation>缺少数字或名称</translation>
    </message>
    <message>
      <source>“{sign}” is missing</source>
      <translation>缺少“{sign}”</translation>
    </message>
    <message>
      <source>the number is too large</source>
      <translation>数字太大</translation>
    </message>
    <message>
      <source>a sign such as * is missing</source>
      <translation>缺少 * 之类的运算符</translation>
    </message>
    <message>
      <source>a comma is out of place (decimals take a point)</source>
      <translation>逗号位置不对（小数请用小数点）</translation>
    </message>
    <message>
      <source>“{sign}” is out of place</source>
      <translation>“{sign}”位置不对</translation>
    </message>
    <message>
      <source>a formula over {names}, such as t0/(1+step)</source>
      <translation>关于 {names} 的公式，例如 t0/(1+step)</translation>
    </message>
    <message>
      <source>{key} is used only with {needed}</source>
      <translation>{key} 只能与 {needed} 一起使用</translation>
    </message>
    <message>
      <source>A mixture</source>
      <translation>混合</translation>
    </message>
    <message>
      <source>Each proposal is of one move, drawn by these weights.</source>
      <translation>每次提议按这些权重抽取一种变换。</translation>
    </message>
    <message>
      <source>{one}, or a mixture such as 3*reverse+swap</source>
      <translation>{one}，或 3*reverse+swap 这样的混合</translation>
    </message>
    <message>
      <source>{key} cannot be part of a mixture</source>
      <translation>{key} 不能参与混合</translation>
    </message>
    <message>
      <source>there is no preset or preset file “{name}”. The presets are: {names}</source>
      <translation>没有名为“{name}”的预设或预设文件。可用预设：{names}</translation>
    </message>
    <message>
      <source>a route that starts and ends at one city is closed: use route=closed</source>
      <translation>起点和终点相同的路线是闭合回路：请使用 route=closed</translation>
    </message>
    <message>
      <source>there is no setting “{key}”. The settings are: {keys}</source>
      <translation>没有设置项“{key}”。可用设置项：{keys}</translation>
    </message>
    <message>
      <source>there is no setting “{key}”; did you mean “{close[0]}”? The settings are: {keys}</source>
      <translation>没有设置项“{key}”；是否想输入“{close[0]}”？可用设置项：{keys}</translation>
    </message>
    <message>
      <source>{move} moves join near cities, so they cannot seek the longest tour</source>
      <translation>{move} 操作连接的是邻近城市，不能用于求最长回路</translation>
    </message>
    <message>
      <source>stop_trapped and stop_gap try every move, and large steps are too many</source>
      <translation>stop_trapped 和 stop_gap 需要遍历整个邻域，而大步操作的邻域太大</translation>
    </message>
    <message>
      <source>The threshold is {kt}.</source>
      <translation>阈值是 {kt}。</translation>
    </message>
    <message>
      <source>The record, {best}, may be missed by {kt}.</source>
      <translation>纪录是 {best}，可以比它差 {kt}。</translation>
    </message>
    <message>
      <source>{history} proposals ago, the length was {earlier}.</source>
      <translation>{history} 次提议之前，长度是 {earlier}。</translation>
    </message>
    <message>
      <source>p0 must be above {share:.3f}, the share of the trial walk's steps that are not rises</source>
      <translation>p0 必须大于 {share:.3f}，即试探游走中非上坡步所占的比例</translation>
    </message>
    <message>
      <source>{kind}</source>
      <translation>{kind}</translation>
    </message>
    <message>
      <source>on or off</source>
      <translation>on 或 off</translation>
    </message>
    <message>
      <source>a city's name, its position from 1 up, or “{blank}”</source>
      <translation>城市的名称、从 1 起的序号，或“{blank}”</translation>
    </message>
    <message>
      <source>city numbers from 1 up, with commas between them</source>
      <translation>从 1 起的城市编号，以英文逗号分隔</translation>
    </message>
    <message>
      <source>one of {keys}</source>
      <translation>{keys} 之一</translation>
    </message>
    <message>
      <source>a whole number</source>
      <translation>整数</translation>
    </message>
    <message>
      <source>a number</source>
      <translation>数</translation>
    </message>
    <message>
      <source>{kind} above {low:g}</source>
      <translation>大于 {low:g} 的{kind}</translation>
    </message>
    <message>
      <source>{kind} from {low:g} up</source>
      <translation>不小于 {low:g} 的{kind}</translation>
    </message>
    <message>
      <source>{numbers}, or “{blank}”</source>
      <translation>{numbers}，或“{blank}”</translation>
    </message>
    <message>
      <source>{key} cannot be “{given}”; it takes {accepts}</source>
      <translation>{key} 不能为“{given}”；可取值：{accepts}</translation>
    </message>
    <message>
      <source>{kind} between {low:g} and {high:g}</source>
      <translation>大于 {low:g} 且小于 {high:g} 的{kind}</translation>
    </message>
    <message>
      <source>{kind} from {low:g} to {high:g}</source>
      <translation>{low:g} 至 {high:g} 的{kind}</translation>
    </message>
    <message>
      <source>{key} can be {high:g} at most</source>
      <translation>{key} 最大为 {high:g}</translation>
    </message>
    <message>
      <source>a setting is given as KEY=VALUE, not “{given}”</source>
      <translation>设置应写成 KEY=VALUE，而不是“{given}”</translation>
    </message>
    <message>
      <source>at {size:,} MB this would be too large to open again; choose another format</source>
      <translation>文件将达 {size:,} MB，太大而无法再次打开；请选择其他格式</translation>
    </message>
    <message>
      <source>the file is larger than the limit of {most} MB</source>
      <translation>文件大小超过了 {most} MB 的上限</translation>
    </message>
    <message>
      <source>this is not a text file</source>
      <translation>这不是文本文件</translation>
    </message>
    <message>
      <source>there is no text encoding “{name}”</source>
      <translation>没有名为“{name}”的文本编码</translation>
    </message>
    <message>
      <source>preset</source>
      <translation>预设</translation>
    </message>
    <message>
      <source>scene</source>
      <translation>场景</translation>
    </message>
    <message>
      <source>lecture</source>
      <translation>讲座</translation>
    </message>
    <message>
      <source>the nesting is deeper than the limit of {most} levels</source>
      <translation>嵌套深度超过了 {most} 层的上限</translation>
    </message>
    <message>
      <source>this is not an Annealab {kind}</source>
      <translation>这不是 Annealab {kind}</translation>
    </message>
    <message>
      <source>this {kind} has format version {found}, and this Annealab reads up to {newest}; a newer Annealab may open it</source>
      <translation>此{kind}的格式版本为 {found}，而当前 Annealab 最高支持 {newest}；新版 Annealab 或许能打开它</translation>
    </message>
    <message>
      <source>“{key}” is missing or damaged</source>
      <translation>“{key}”缺失或已损坏</translation>
    </message>
    <message>
      <source>“{key}” is longer than {most:,} letters</source>
      <translation>“{key}”超过 {most:,} 个字符</translation>
    </message>
    <message>
      <source>“{key}” has more than {most:,} entries</source>
      <translation>“{key}”超过 {most:,} 项</translation>
    </message>
    <message>
      <source>the work ended abruptly, perhaps for lack of memory</source>
      <translation>任务意外终止，可能是内存不足</translation>
    </message>
    <message>
      <source>line {number}</source>
      <translation>第 {number} 行</translation>
    </message>
    <message>
      <source>a bound can be found for up to {most:,} cities</source>
      <translation>最多可为 {most:,} 个城市求界</translation>
    </message>
    <message>
      <source>The saved one is {length} long. The View menu can hide it.</source>
      <translation>保存的路线长 {length}。可在“视图”菜单中隐藏。</translation>
    </message>
    <message>
      <source>There is nothing to show yet. Press Run first.</source>
      <translation>还没有可显示的内容。请先点击“运行”。</translation>
    </message>
    <message>
      <source>{problem}</source>
      <translation>{problem}</translation>
    </message>
    <message>
      <source>the last display is number {count}</source>
      <translation>最后一个显示器的编号是 {count}</translation>
    </message>
    <message>
      <source>&amp;Lecture</source>
      <translation>讲座(&amp;L)</translation>
    </message>
    <message>
      <source>Open r&amp;ecent</source>
      <translation>最近打开(&amp;E)</translation>
    </message>
    <message>
      <source>Present on &amp;display</source>
      <translation>演示所用显示器(&amp;D)</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>编辑(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;Run</source>
      <translation>运行(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Temperature</source>
      <translation>温度(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <source>No files yet</source>
      <translation>暂无文件</translation>
    </message>
    <message>
      <source>This scene would replace your results on “{name}”.</source>
      <translation>此场景将替换你在“{name}”上的结果。</translation>
    </message>
    <message>
      <source>Restore it</source>
      <translation>恢复</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>不保存</translation>
    </message>
    <message>
      <source>Replace them</source>
      <translation>替换结果</translation>
    </message>
    <message>
      <source>Keep them as a scene</source>
      <translation>保留结果为场景</translation>
    </message>
    <message>
      <source>Annealab did not close properly. Your last scene was kept.</source>
      <translation>Annealab 上次未正常关闭。最后的场景已保留。</translation>
    </message>
    <message>
      <source>Annealab did not close properly. Your edited cities were kept.</source>
      <translation>Annealab 未正常关闭。你编辑过的城市已保留。</translation>
    </message>
    <message>
      <source>Annealab did not close properly. Your unsaved lecture was kept.</source>
      <translation>Annealab 上次未正常关闭。未保存的讲座已保留。</translation>
    </message>
    <message>
      <source>Annealab did not close properly. Your lecture and your edited cities were kept.</source>
      <translation>Annealab 未正常关闭。你的讲座和编辑过的城市已保留。</translation>
    </message>
    <message>
      <source>Your cities are still open. Double-click a scene to see it here.</source>
      <translation>您的城市仍处于打开状态。双击场景即可在此查看。</translation>
    </message>
    <message>
      <source>This scene would replace your run on “{name}”.</source>
      <translation>这个场景会替换你在“{name}”上的运行。</translation>
    </message>
    <message>
      <source>Replace it</source>
      <translation>替换</translation>
    </message>
    <message>
      <source>Keep it as a scene</source>
      <translation>先存为场景</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>导出</translation>
    </message>
    <message>
      <source>A picture, a video, the scene or the route</source>
      <translation>图片、视频、场景或路线</translation>
    </message>
    <message>
      <source>Present</source>
      <translation>演示</translation>
    </message>
    <message>
      <source>Present, or put a lecture together</source>
      <translation>演示或编排讲座</translation>
    </message>
    <message>
      <source>Choose a preset</source>
      <translation>选择预设</translation>
    </message>
    <message>
      <source>1 city</source>
      <translation>1 个城市</translation>
    </message>
    <message>
      <source>before your edits</source>
      <translation>编辑之前</translation>
    </message>
    <message>
      <source>longest</source>
      <translation>求最长</translation>
    </message>
    <message>
      <source>open route</source>
      <translation>开放路线</translation>
    </message>
    <message>
      <source>seen from above</source>
      <translation>俯视</translation>
    </message>
    <message>
      <source>laid out from distances</source>
      <translation>按距离布局</translation>
    </message>
    <message>
      <source>Method: {name}</source>
      <translation>方法：{name}</translation>
    </message>
    <message>
      <source>{count:,} cities</source>
      <translation>{count:,} 个城市</translation>
    </message>
    <message>
      <source>Your latest work would not survive a crash, so save it yourself. {cause}</source>
      <translation>程序若崩溃，你最近的工作将无法恢复，请自行保存。{cause}</translation>
    </message>
    <message>
      <source>An export has not finished. Quit all the same?</source>
      <translation>导出尚未完成。仍要退出吗？</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>退出</translation>
    </message>
    <message>
      <source>An export is still under way. Wait for it, or cancel it.</source>
      <translation>导出仍在进行。请等待完成，或将其取消。</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>菜单</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>打开(&amp;O)…</translation>
    </message>
    <message>
      <source>Open cities, a scene, a lecture or a picture</source>
      <translation>打开城市数据、场景、讲座或图片</translation>
    </message>
    <message>
      <source>E&amp;xamples…</source>
      <translation>示例(&amp;X)…</translation>
    </message>
    <message>
      <source>Choose an example</source>
      <translation>选择示例</translation>
    </message>
    <message>
      <source>Examples</source>
      <translation>示例</translation>
    </message>
    <message>
      <source>&amp;Paste cities</source>
      <translation>粘贴城市(&amp;P)</translation>
    </message>
    <message>
      <source>Change how it is &amp;read…</source>
      <translation>更改读取方式(&amp;R)…</translation>
    </message>
    <message>
      <source>Load a &amp;tour…</source>
      <translation>载入回路(&amp;T)…</translation>
    </message>
    <message>
      <source>&amp;Save the route…</source>
      <translation>保存路线(&amp;S)…</translation>
    </message>
    <message>
      <source>Save the &amp;cities…</source>
      <translation>保存城市(&amp;C)…</translation>
    </message>
    <message>
      <source>Save the tr&amp;ace…</source>
      <translation>保存运行记录(&amp;A)…</translation>
    </message>
    <message>
      <source>Save the sce&amp;ne…</source>
      <translation>保存场景(&amp;N)…</translation>
    </message>
    <message>
      <source>Export a &amp;picture…</source>
      <translation>导出图片(&amp;P)…</translation>
    </message>
    <message>
      <source>Export a &amp;video…</source>
      <translation>导出视频(&amp;V)…</translation>
    </message>
    <message>
      <source>Export the lect&amp;ure…</source>
      <translation>导出讲座(&amp;U)…</translation>
    </message>
    <message>
      <source>Cop&amp;y a picture</source>
      <translation>复制图片(&amp;Y)</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>退出(&amp;Q)</translation>
    </message>
    <message>
      <source>&amp;Edit cities</source>
      <translation>编辑城市(&amp;E)</translation>
    </message>
    <message>
      <source>Add, move and delete cities</source>
      <translation>添加、移动和删除城市</translation>
    </message>
    <message>
      <source>Edit</source>
      <translation>编辑</translation>
    </message>
    <message>
      <source>&amp;Add a town by name…</source>
      <translation>按名称添加城镇(&amp;A)…</translation>
    </message>
    <message>
      <source>Draw a ri&amp;ver</source>
      <translation>画一条河(&amp;V)</translation>
    </message>
    <message>
      <source>Change its &amp;toll…</source>
      <translation>修改过河费(&amp;T)…</translation>
    </message>
    <message>
      <source>Re&amp;move the river</source>
      <translation>去掉河流(&amp;M)</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>撤销(&amp;U)</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>重做(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Pause</source>
      <translation>暂停(&amp;P)</translation>
    </message>
    <message>
      <source>Play or pause</source>
      <translation>播放或暂停</translation>
    </message>
    <message>
      <source>&amp;Step</source>
      <translation>单步(&amp;S)</translation>
    </message>
    <message>
      <source>Look at the next proposal, beat by beat</source>
      <translation>逐个环节查看下一次提议</translation>
    </message>
    <message>
      <source>Step &amp;back</source>
      <translation>后退一步(&amp;B)</translation>
    </message>
    <message>
      <source>Next &amp;uphill</source>
      <translation>下一次上坡(&amp;U)</translation>
    </message>
    <message>
      <source>Next &amp;temperature</source>
      <translation>下一个温度(&amp;T)</translation>
    </message>
    <message>
      <source>Re&amp;wind a little</source>
      <translation>快退(&amp;W)</translation>
    </message>
    <message>
      <source>&amp;Forward a little</source>
      <translation>快进(&amp;F)</translation>
    </message>
    <message>
      <source>Skip to the &amp;end</source>
      <translation>跳到结尾(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;Restart</source>
      <translation>重新开始(&amp;R)</translation>
    </message>
    <message>
      <source>Play the same run from its start</source>
      <translation>从头播放同一次运行</translation>
    </message>
    <message>
      <source>&amp;New seed</source>
      <translation>新随机种子(&amp;N)</translation>
    </message>
    <message>
      <source>Choose a see&amp;d…</source>
      <translation>指定随机种子(&amp;D)…</translation>
    </message>
    <message>
      <source>&amp;Hold</source>
      <translation>保温(&amp;H)</translation>
    </message>
    <message>
      <source>Hold the temperature, or return to the schedule</source>
      <translation>保持当前温度，或回到降温计划</translation>
    </message>
    <message>
      <source>&amp;Warmer</source>
      <translation>升温(&amp;W)</translation>
    </message>
    <message>
      <source>&amp;Cooler</source>
      <translation>降温(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Reheat</source>
      <translation>重新加热(&amp;R)</translation>
    </message>
    <message>
      <source>Reheat to the first temperature</source>
      <translation>重新加热至初始温度</translation>
    </message>
    <message>
      <source>&amp;Quench</source>
      <translation>淬火(&amp;Q)</translation>
    </message>
    <message>
      <source>Quench: hold the temperature at 0</source>
      <translation>淬火：将温度保持为 0</translation>
    </message>
    <message>
      <source>Return to the &amp;schedule</source>
      <translation>回到降温计划(&amp;S)</translation>
    </message>
    <message>
      <source>S&amp;ettings</source>
      <translation>设置(&amp;E)</translation>
    </message>
    <message>
      <source>Every rule, with its formula</source>
      <translation>所有规则及其公式</translation>
    </message>
    <message>
      <source>&amp;Fit its temperatures to the cities</source>
      <translation>使温度适应当前城市(&amp;F)</translation>
    </message>
    <message>
      <source>Sa&amp;ve as a preset…</source>
      <translation>另存为预设(&amp;V)…</translation>
    </message>
    <message>
      <source>&amp;Fit the map</source>
      <translation>地图适应窗口(&amp;F)</translation>
    </message>
    <message>
      <source>Zoom &amp;in</source>
      <translation>放大(&amp;I)</translation>
    </message>
    <message>
      <source>Zoom &amp;out</source>
      <translation>缩小(&amp;O)</translation>
    </message>
    <message>
      <source>T&amp;urn the map (exchange x and y)</source>
      <translation>转置地图（交换 x 和 y）(&amp;U)</translation>
    </message>
    <message>
      <source>&amp;Mirror left and right</source>
      <translation>左右翻转(&amp;M)</translation>
    </message>
    <message>
      <source>Mirror up and &amp;down</source>
      <translation>上下翻转(&amp;D)</translation>
    </message>
    <message>
      <source>&amp;Present</source>
      <translation>演示(&amp;P)</translation>
    </message>
    <message>
      <source>Present in full screen</source>
      <translation>全屏演示</translation>
    </message>
    <message>
      <source>Present in a l&amp;oop</source>
      <translation>循环演示(&amp;O)</translation>
    </message>
    <message>
      <source>&amp;Guided tour</source>
      <translation>入门讲座(&amp;G)</translation>
    </message>
    <message>
      <source>Open the &amp;full course</source>
      <translation>打开完整课程(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Scenes of the lecture</source>
      <translation>讲座场景(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Add this view</source>
      <translation>添加当前视图(&amp;A)</translation>
    </message>
    <message>
      <source>Another picture…</source>
      <translation>换一张图片…</translation>
    </message>
    <message>
      <source>Open it in its view</source>
      <translation>在对应视图中打开</translation>
    </message>
    <message>
      <source>Update it from the view</source>
      <translation>用当前视图更新</translation>
    </message>
    <message>
      <source>Duplicate the scene</source>
      <translation>复制场景</translation>
    </message>
    <message>
      <source>Remove the scene</source>
      <translation>移除场景</translation>
    </message>
    <message>
      <source>Move the scene up</source>
      <translation>上移场景</translation>
    </message>
    <message>
      <source>Move the scene down</source>
      <translation>下移场景</translation>
    </message>
    <message>
      <source>The open cities, in this scene</source>
      <translation>将当前城市用于此场景</translation>
    </message>
    <message>
      <source>The open cities, in every scene</source>
      <translation>将当前城市用于所有场景</translation>
    </message>
    <message>
      <source>Sa&amp;ve the lecture…</source>
      <translation>保存讲座(&amp;V)…</translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>保存…</translation>
    </message>
    <message>
      <source>&amp;Close the lecture</source>
      <translation>关闭讲座(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Light slides, for a bright room</source>
      <translation>浅色幻灯片（适合明亮的教室）(&amp;L)</translation>
    </message>
    <message>
      <source>Slide &amp;numbers</source>
      <translation>幻灯片编号(&amp;N)</translation>
    </message>
    <message>
      <source>P&amp;olish</source>
      <translation>精修(&amp;O)</translation>
    </message>
    <message>
      <source>How &amp;good is it?</source>
      <translation>这个解有多好？(&amp;G)</translation>
    </message>
    <message>
      <source>&amp;Itinerary</source>
      <translation>行程(&amp;I)</translation>
    </message>
    <message>
      <source>&amp;Light theme</source>
      <translation>浅色主题(&amp;L)</translation>
    </message>
    <message>
      <source>Full &amp;screen</source>
      <translation>全屏(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;About Annealab</source>
      <translation>关于 Annealab(&amp;A)</translation>
    </message>
    <message>
      <source>Skip to the next accepted rise</source>
      <translation>跳到下一次被接受的上坡</translation>
    </message>
    <message>
      <source>Skip to the next temperature</source>
      <translation>跳到下一个温度</translation>
    </message>
    <message>
      <source>City &amp;names</source>
      <translation>城市名称(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;Best tour so far</source>
      <translation>迄今最佳回路(&amp;B)</translation>
    </message>
    <message>
      <source>Loaded &amp;tour</source>
      <translation>载入的回路(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;Watch</source>
      <translation>观察(&amp;W)</translation>
    </message>
    <message>
      <source>&amp;Compare</source>
      <translation>比较(&amp;C)</translation>
    </message>
    <message>
      <source>Th&amp;eory</source>
      <translation>理论(&amp;E)</translation>
    </message>
    <message>
      <source>A short lecture on annealing</source>
      <translation>一堂关于退火的简短讲座</translation>
    </message>
    <message>
      <source>A whole class, to give or to change</source>
      <translation>一整堂课，可直接讲授，也可修改</translation>
    </message>
    <message>
      <source>Add what is on screen</source>
      <translation>添加屏幕上的当前内容</translation>
    </message>
    <message>
      <source>A title</source>
      <translation>标题页</translation>
    </message>
    <message>
      <source>A text</source>
      <translation>文字页</translation>
    </message>
    <message>
      <source>A picture…</source>
      <translation>图片页…</translation>
    </message>
    <message>
      <source>A question</source>
      <translation>提问页</translation>
    </message>
    <message>
      <source>Improve the best tour with the strongest method</source>
      <translation>用最强的方法改进最佳回路</translation>
    </message>
    <message>
      <source>Prove the optimum, or find a bound</source>
      <translation>证明最优值，或求出它的界</translation>
    </message>
    <message>
      <source>The finished route, stop by stop</source>
      <translation>逐站列出最终的路线</translation>
    </message>
    <message>
      <source>One run, live</source>
      <translation>实时观察一次运行</translation>
    </message>
    <message>
      <source>Races, and many seeds</source>
      <translation>竞赛与多种子实验</translation>
    </message>
    <message>
      <source>Why annealing works</source>
      <translation>退火为何有效</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <translation>播放(&amp;P)</translation>
    </message>
    <message>
      <source>Something went wrong ({kind}). Your cities and best tour are kept. Details: {log}</source>
      <translation>出错了（{kind}）。城市和最佳回路已保留。详情：{log}</translation>
    </message>
    <message>
      <source>Close the message</source>
      <translation>关闭消息</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>The folder is made if it does not exist yet.</source>
      <translation>如果文件夹还不存在，会自动创建。</translation>
    </message>
    <message>
      <source>Simulated annealing at work on the travelling salesman problem.

Free software under the MIT licence, built on Qt, pyqtgraph and numba.
Land outlines: Natural Earth. Places: GeoNames, CC BY 4.0.</source>
      <translation>演示模拟退火如何求解旅行商问题。

本程序是采用 MIT 许可证的自由软件，基于 Qt、pyqtgraph 和 numba 构建。
陆地轮廓：Natural Earth。地点：GeoNames，CC BY 4.0。</translation>
    </message>
    <message>
      <source>From {low:,} to {high:,}.</source>
      <translation>范围：{low:,} 至 {high:,}。</translation>
    </message>
    <message>
      <source>From {low:,} up.</source>
      <translation>不小于 {low:,}。</translation>
    </message>
    <message>
      <source>Annealab</source>
      <translation>Annealab</translation>
    </message>
    <message>
      <source>Look in:</source>
      <translation>查找范围：</translation>
    </message>
    <message>
      <source>Files of type:</source>
      <translation>文件类型：</translation>
    </message>
    <message>
      <source>Browse…</source>
      <translation>浏览…</translation>
    </message>
    <message>
      <source>About Annealab</source>
      <translation>关于 Annealab</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>确定</translation>
    </message>
    <message>
      <source>flat out</source>
      <translation>全速</translation>
    </message>
    <message>
      <source>{cause}.</source>
      <translation>{cause}。</translation>
    </message>
    <message>
      <source>{count} a second</source>
      <translation>每秒 {count} 次</translation>
    </message>
    <message>
      <source>{count:g} s</source>
      <translation>{count:g} 秒</translation>
    </message>
    <message>
      <source>{count:g} min</source>
      <translation>{count:g} 分钟</translation>
    </message>
    <message>
      <source>{count:,} days</source>
      <translation>{count:,} 天</translation>
    </message>
    <message>
      <source>Was that luck? Press Run to try each recipe on the same seeds.</source>
      <translation>是运气吗？点击“运行”，用同一组随机种子测试各个方案。</translation>
    </message>
    <message>
      <source>Write a report…</source>
      <translation>生成报告…</translation>
    </message>
    <message>
      <source>Runs, tables, figures and the command</source>
      <translation>各次运行、表格、图形及命令</translation>
    </message>
    <message>
      <source>Number of seeds</source>
      <translation>种子个数</translation>
    </message>
    <message>
      <source>Your results over many seeds would be lost. Write a report first?</source>
      <translation>多种子比较的结果将会丢失。要先生成报告吗？</translation>
    </message>
    <message>
      <source>A folder for the report</source>
      <translation>选择存放报告的文件夹</translation>
    </message>
    <message>
      <source>Vary…</source>
      <translation>变化…</translation>
    </message>
    <message>
      <source>Sweep settings, or add further cities</source>
      <translation>扫描设置，或添加更多城市</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>运行</translation>
    </message>
    <message>
      <source> seeds</source>
      <translation> 个种子</translation>
    </message>
    <message>
      <source>Seed {seed}: {length}</source>
      <translation>种子 {seed}：{length}</translation>
    </message>
    <message>
      <source>Median and quartiles of the best length</source>
      <translation>最佳长度的中位数与四分位数</translation>
    </message>
    <message>
      <source>click a dot to watch that run</source>
      <translation>点击圆点可观察该次运行</translation>
    </message>
    <message>
      <source>{done:,} of {count:,} cities, length {length}</source>
      <translation>已连 {done:,}/{count:,} 个城市，长度 {length}</translation>
    </message>
    <message>
      <source>Your tour</source>
      <translation>你的回路</translation>
    </message>
    <message>
      <source>Click the cities in order, or drag from one to the next. The wheel zooms.</source>
      <translation>依次点击城市，或从一个城市拖到下一个。滚轮可缩放。</translation>
    </message>
    <message>
      <source>This uses a missing road. Take that leg back.</source>
      <translation>这用到了缺失的道路。请撤回那一段。</translation>
    </message>
    <message>
      <source>Use this tour</source>
      <translation>使用此回路</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>撤销</translation>
    </message>
    <message>
      <source>Writing the report…</source>
      <translation>正在生成报告…</translation>
    </message>
    <message>
      <source>Race</source>
      <translation>竞赛</translation>
    </message>
    <message>
      <source>Many seeds</source>
      <translation>多种子</translation>
    </message>
    <message>
      <source>That run was on other cities. Save the edited ones in Watch first.</source>
      <translation>那次运行用的是别的城市。请先保存“观看”中编辑过的城市。</translation>
    </message>
    <message>
      <source>Wrote the report in {folder}</source>
      <translation>报告已写入 {folder}</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>设置</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>“{name}” is run with every combination of these values. What was fitted for it stays the same in all.</source>
      <translation>用这些取值的每种组合运行“{name}”。为它拟合的其他数值在各组合中保持不变。</translation>
    </message>
    <message>
      <source>none</source>
      <translation>无</translation>
    </message>
    <message>
      <source>Vary</source>
      <translation>变化</translation>
    </message>
    <message>
      <source>First seed</source>
      <translation>起始种子</translation>
    </message>
    <message>
      <source>Give each recipe its own budget, unless one is typed</source>
      <translation>未填写预算时，让每个方案用自己的预算</translation>
    </message>
    <message>
      <source>Add files…</source>
      <translation>添加文件…</translation>
    </message>
    <message>
      <source>also on {names}</source>
      <translation>还有 {names}</translation>
    </message>
    <message>
      <source>Setting to sweep</source>
      <translation>要扫描的设置项</translation>
    </message>
    <message>
      <source>Values to try</source>
      <translation>要尝试的值</translation>
    </message>
    <message>
      <source>values, with commas between them</source>
      <translation>多个值，以英文逗号分隔</translation>
    </message>
    <message>
      <source>Remove them</source>
      <translation>移除它们</translation>
    </message>
    <message>
      <source>Cities</source>
      <translation>城市</translation>
    </message>
    <message>
      <source>Mean gaps</source>
      <translation>平均差距</translation>
    </message>
    <message>
      <source>Show the gap on a log scale. In any plot here, the wheel zooms and a double click undoes that.</source>
      <translation>用对数刻度显示差距。在这里的任何图中，滚轮可以缩放，双击还原。</translation>
    </message>
    <message>
      <source>Log gap</source>
      <translation>对数差距</translation>
    </message>
    <message>
      <source>The settings in Watch</source>
      <translation>“观看”中的设置</translation>
    </message>
    <message>
      <source>Add a recipe</source>
      <translation>添加方案</translation>
    </message>
    <message>
      <source>Proposals for each run</source>
      <translation>每次运行的提议次数</translation>
    </message>
    <message>
      <source>Ready-made</source>
      <translation>现成组合</translation>
    </message>
    <message>
      <source>their own</source>
      <translation>各自的</translation>
    </message>
    <message>
      <source>Change its settings…</source>
      <translation>修改它的设置…</translation>
    </message>
    <message>
      <source>and {count} more</source>
      <translation>另有 {count} 个</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>All get the same cities, seed and random start, and {budget} proposals. The large numbers are the best lengths so far. At the end, the edges in which the tours differ are bright.</source>
      <translation>各方案的城市、种子和随机起点相同，各有 {budget} 次提议。大号数字是迄今的最佳长度。结束时，各回路互不相同的边会亮起。</translation>
    </message>
    <message>
      <source>Draw your own tour…</source>
      <translation>自己画一条回路…</translation>
    </message>
    <message>
      <source>It becomes the line to beat</source>
      <translation>它将成为各方要超越的基准线</translation>
    </message>
    <message>
      <source>Drag to go to any moment</source>
      <translation>拖动可跳到任意时刻</translation>
    </message>
    <message>
      <source>{count} in {seconds:.2f} s</source>
      <translation>{count} 次，用时 {seconds:.2f} 秒</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>时间</translation>
    </message>
    <message>
      <source>Draw the race against computing time</source>
      <translation>以计算时间为横轴</translation>
    </message>
    <message>
      <source>Length</source>
      <translation>长度</translation>
    </message>
    <message>
      <source>gap {gap}</source>
      <translation>差距 {gap}</translation>
    </message>
    <message>
      <source>{name}, ended</source>
      <translation>{name}，已结束</translation>
    </message>
    <message>
      <source>{seconds} s</source>
      <translation>{seconds} 秒</translation>
    </message>
    <message>
      <source>A proposal of {name} is far more work, so also try Many seeds, where each can have its own budget.</source>
      <translation>{name} 的一次提议要花多得多的计算，所以也请试试“多种子”，那里各方案可以用自己的预算。</translation>
    </message>
    <message>
      <source>Lengths in the race</source>
      <translation>竞赛中的回路长度</translation>
    </message>
    <message>
      <source>computing time (s)</source>
      <translation>计算时间（秒）</translation>
    </message>
    <message>
      <source>your tour, {length}</source>
      <translation>你的回路，{length}</translation>
    </message>
    <message>
      <source>each with its own budget</source>
      <translation>各用自己的预算</translation>
    </message>
    <message>
      <source>Ranking</source>
      <translation>排名</translation>
    </message>
    <message>
      <source>seeds {first} to {last}</source>
      <translation>种子 {first} 至 {last}</translation>
    </message>
    <message>
      <source>All cities</source>
      <translation>所有城市</translation>
    </message>
    <message>
      <source>In bold are the best on each set of cities, and those that cannot be told from it. Click a cell to see its runs.</source>
      <translation>粗体是每组城市上的最佳者，以及与它分不出高下的方案。点击单元格查看其运行。</translation>
    </message>
    <message>
      <source>{budget} proposals a run</source>
      <translation>每次运行 {budget} 次提议</translation>
    </message>
    <message>
      <source>{title}: click a cell for its runs</source>
      <translation>{title}：点击单元格查看其运行</translation>
    </message>
    <message>
      <source>PNG picture</source>
      <translation>PNG 图片</translation>
    </message>
    <message>
      <source>SVG drawing</source>
      <translation>SVG 矢量图</translation>
    </message>
    <message>
      <source>PDF document</source>
      <translation>PDF 文档</translation>
    </message>
    <message>
      <source>MP4 video</source>
      <translation>MP4 视频</translation>
    </message>
    <message>
      <source>GIF animation</source>
      <translation>GIF 动画</translation>
    </message>
    <message>
      <source>PowerPoint</source>
      <translation>PowerPoint 演示文稿</translation>
    </message>
    <message>
      <source>Web page</source>
      <translation>网页</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>尺寸</translation>
    </message>
    <message>
      <source>With the speaker's notes</source>
      <translation>附带演讲者备注</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>浅色</translation>
    </message>
    <message>
      <source>Width</source>
      <translation>宽度</translation>
    </message>
    <message>
      <source>Height</source>
      <translation>高度</translation>
    </message>
    <message>
      <source>As it plays</source>
      <translation>与播放时长一致</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>格式</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>内容</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>主题</translation>
    </message>
    <message>
      <source>Seconds</source>
      <translation>秒数</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <source>Export the lecture</source>
      <translation>导出讲座</translation>
    </message>
    <message>
      <source>Copied a picture to the clipboard.</source>
      <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
      <source>With plots</source>
      <translation>含图表</translation>
    </message>
    <message>
      <source>Map alone</source>
      <translation>仅地图</translation>
    </message>
    <message>
      <source>Export a video</source>
      <translation>导出视频</translation>
    </message>
    <message>
      <source>Export a picture</source>
      <translation>导出图片</translation>
    </message>
    <message>
      <source>The whole lecture</source>
      <translation>整个讲座</translation>
    </message>
    <message>
      <source>Rendering {name}…</source>
      <translation>正在渲染 {name}…</translation>
    </message>
    <message>
      <source>This slide</source>
      <translation>这张幻灯片</translation>
    </message>
    <message>
      <source>Saved {path}</source>
      <translation>已保存 {path}</translation>
    </message>
    <message>
      <source>--duration is for .gif and .mp4</source>
      <translation>--duration 仅用于 .gif 和 .mp4</translation>
    </message>
    <message>
      <source>--notes is for a whole lecture as .pdf or .html</source>
      <translation>--notes 仅用于导出为 .pdf 或 .html 的整份讲座</translation>
    </message>
    <message>
      <source>the last scene is number {count}</source>
      <translation>最后一个场景的编号是 {count}</translation>
    </message>
    <message>
      <source>a method can be chosen only for one scene of a run</source>
      <translation>只能为单个运行场景指定方法</translation>
    </message>
    <message>
      <source>each side must be from {least} to {most:,} pixels, and at most {times}× the other</source>
      <translation>每边须为 {least} 至 {most:,} 像素，且不超过另一边的 {times} 倍</translation>
    </message>
    <message>
      <source>H.264 video needs an even width and height</source>
      <translation>H.264 视频的宽和高须为偶数</translation>
    </message>
    <message>
      <source>this needs the extra “video”: pip install "annealab[video]"</source>
      <translation>这需要可选组件“video”：pip install "annealab[video]"</translation>
    </message>
    <message>
      <source>there is not enough memory for a picture of this size</source>
      <translation>内存不足，无法生成此尺寸的图片</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>后退</translation>
    </message>
    <message>
      <source>Forward</source>
      <translation>前进</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>文字</translation>
    </message>
    <message>
      <source>Number of cities</source>
      <translation>城市数量</translation>
    </message>
    <message>
      <source> cities</source>
      <translation> 个城市</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <source>How should this be read?</source>
      <translation>应如何读取？</translation>
    </message>
    <message>
      <source>The top of the table</source>
      <translation>表格的前几行</translation>
    </message>
    <message>
      <source>What the two columns mean</source>
      <translation>两列的含义</translation>
    </message>
    <message>
      <source>Longitude, then latitude</source>
      <translation>先经度，后纬度</translation>
    </message>
    <message>
      <source>Latitude, then longitude</source>
      <translation>先纬度，后经度</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>正在读取…</translation>
    </message>
    <message>
      <source>Choose the map that looks right.</source>
      <translation>请选择看起来正确的地图。</translation>
    </message>
    <message>
      <source>TSPLIB tours (*.tour)</source>
      <translation>TSPLIB 回路 (*.tour)</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>所有文件 (*)</translation>
    </message>
    <message>
      <source>Load a tour</source>
      <translation>载入回路</translation>
    </message>
    <message>
      <source>the pasted text</source>
      <translation>粘贴的文本</translation>
    </message>
    <message>
      <source>Finding the shortest ways…</source>
      <translation>正在寻找最短的走法…</translation>
    </message>
    <message>
      <source>Choose what the table holds, and how it is to be read.</source>
      <translation>请选择表格的内容和读取方式。</translation>
    </message>
    <message>
      <source>Put them on the light parts (looks right in the dark theme)</source>
      <translation>将城市放在亮部（适合深色主题）</translation>
    </message>
    <message>
      <source>How many cities should draw this picture?</source>
      <translation>用多少个城市来描绘这张图片？</translation>
    </message>
    <message>
      <source>Picture</source>
      <translation>图片</translation>
    </message>
    <message>
      <source>Read as {summary}.</source>
      <translation>已读取为：{summary}。</translation>
    </message>
    <message>
      <source>Change…</source>
      <translation>更改…</translation>
    </message>
    <message>
      <source>Read as degrees</source>
      <translation>按经纬度读取</translation>
    </message>
    <message>
      <source>Go by way of other cities</source>
      <translation>绕经其他城市</translation>
    </message>
    <message>
      <source>There is no file or text to open.</source>
      <translation>没有可打开的文件或文本。</translation>
    </message>
    <message>
      <source>Opening {name}…</source>
      <translation>正在打开 {name}…</translation>
    </message>
    <message>
      <source>Coordinates</source>
      <translation>坐标</translation>
    </message>
    <message>
      <source>A distance matrix</source>
      <translation>距离矩阵</translation>
    </message>
    <message>
      <source>A list of roads</source>
      <translation>道路列表</translation>
    </message>
    <message>
      <source>Names of towns</source>
      <translation>城镇名称</translation>
    </message>
    <message>
      <source>The table holds</source>
      <translation>表格内容</translation>
    </message>
    <message>
      <source>First coordinate</source>
      <translation>第一个坐标</translation>
    </message>
    <message>
      <source>Second coordinate</source>
      <translation>第二个坐标</translation>
    </message>
    <message>
      <source>Third coordinate</source>
      <translation>第三个坐标</translation>
    </message>
    <message>
      <source>Names</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>Distances</source>
      <translation>距离</translation>
    </message>
    <message>
      <source>Marks a missing road</source>
      <translation>表示道路缺失的数</translation>
    </message>
    <message>
      <source>Legs</source>
      <translation>每一段</translation>
    </message>
    <message>
      <source>A road runs</source>
      <translation>道路方向</translation>
    </message>
    <message>
      <source>First row</source>
      <translation>第一行</translation>
    </message>
    <message>
      <source>Decimal mark</source>
      <translation>小数点符号</translation>
    </message>
    <message>
      <source>Sheet</source>
      <translation>工作表</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>编码</translation>
    </message>
    <message>
      <source>None</source>
      <translation>无</translation>
    </message>
    <message>
      <source>No number</source>
      <translation>没有</translation>
    </message>
    <message>
      <source>Only direct</source>
      <translation>只能直达</translation>
    </message>
    <message>
      <source>Also through cities</source>
      <translation>可绕经其他城市</translation>
    </message>
    <message>
      <source>One way</source>
      <translation>单向</translation>
    </message>
    <message>
      <source>Both ways</source>
      <translation>双向</translation>
    </message>
    <message>
      <source>Headings</source>
      <translation>表头</translation>
    </message>
    <message>
      <source>A city</source>
      <translation>一个城市</translation>
    </message>
    <message>
      <source>Point</source>
      <translation>点号</translation>
    </message>
    <message>
      <source>Comma</source>
      <translation>逗号</translation>
    </message>
    <message>
      <source>Column {number}</source>
      <translation>第 {number} 列</translation>
    </message>
    <message>
      <source>Save your changes to the cities?</source>
      <translation>是否保存对城市的更改？</translation>
    </message>
    <message>
      <source>Save the route</source>
      <translation>保存路线</translation>
    </message>
    <message>
      <source>{name} route</source>
      <translation>{name} 路线</translation>
    </message>
    <message>
      <source>Save the trace</source>
      <translation>保存运行记录</translation>
    </message>
    <message>
      <source>{name} trace</source>
      <translation>{name} 运行记录</translation>
    </message>
    <message>
      <source>this file holds more than the cities, which would be lost; choose another name</source>
      <translation>此文件还包含城市以外的内容，保存会使其丢失；请换一个名称</translation>
    </message>
    <message>
      <source>{name} edited</source>
      <translation>{name} 已编辑</translation>
    </message>
    <message>
      <source>Save the cities</source>
      <translation>保存城市</translation>
    </message>
    <message>
      <source>It holds the tolls. Save the scene to keep the river too.</source>
      <translation>文件中含有过河费。要同时保留河流，请保存场景。</translation>
    </message>
    <message>
      <source>These are the cities on screen, without your later edits.</source>
      <translation>这是屏幕上的城市，不含你之后的编辑。</translation>
    </message>
    <message>
      <source>Save the scene</source>
      <translation>保存场景</translation>
    </message>
    <message>
      <source>Save the lecture</source>
      <translation>保存讲座</translation>
    </message>
    <message>
      <source>Scene</source>
      <translation>场景</translation>
    </message>
    <message>
      <source>Lecture</source>
      <translation>讲座</translation>
    </message>
    <message>
      <source>this would overwrite a file that is open</source>
      <translation>这会覆盖一个已打开的文件</translation>
    </message>
    <message>
      <source>Type a town's name, and its country if you like.</source>
      <translation>请输入城镇名称，也可以加上国家。</translation>
    </message>
    <message>
      <source>Towns of that name</source>
      <translation>同名的城镇</translation>
    </message>
    <message>
      <source>No town is called that.</source>
      <translation>没有叫这个名字的城镇。</translation>
    </message>
    <message>
      <source>{town} · {count:,} people</source>
      <translation>{town} · {count:,} 人</translation>
    </message>
    <message>
      <source> · near {city}</source>
      <translation> · 靠近 {city}</translation>
    </message>
    <message>
      <source>The towns that were found</source>
      <translation>找到的城镇</translation>
    </message>
    <message>
      <source>Leave out all not found</source>
      <translation>略去所有未找到的</translation>
    </message>
    <message>
      <source>Choose its town</source>
      <translation>选择对应的城镇</translation>
    </message>
    <message>
      <source>In the list</source>
      <translation>列表中的写法</translation>
    </message>
    <message>
      <source>Taken for</source>
      <translation>对应的城镇</translation>
    </message>
    <message>
      <source>Choose its town…</source>
      <translation>选择对应的城镇…</translation>
    </message>
    <message>
      <source>Leave it out</source>
      <translation>略去它</translation>
    </message>
    <message>
      <source>not found</source>
      <translation>未找到</translation>
    </message>
    <message>
      <source>left out</source>
      <translation>已略去</translation>
    </message>
    <message>
      <source>Pictures</source>
      <translation>图片</translation>
    </message>
    <message>
      <source>Choose a picture</source>
      <translation>选择图片</translation>
    </message>
    <message>
      <source>The scene was removed.</source>
      <translation>场景已移除。</translation>
    </message>
    <message>
      <source>Figures in braces follow the new cities. A ⚠ marks a shipped caption that is no longer true; check your own.</source>
      <translation>花括号中的数字会随新城市更新。⚠ 标出不再成立的自带说明；自己写的请自行核对。</translation>
    </message>
    <message>
      <source>The scene now shows the view, with the same words.</source>
      <translation>该场景已更新为当前视图，文字不变。</translation>
    </message>
    <message>
      <source>Caption (optional)</source>
      <translation>解说词（可选）</translation>
    </message>
    <message>
      <source>Save your lecture?</source>
      <translation>是否保存讲座？</translation>
    </message>
    <message>
      <source>Click a scene to write on it, and drag it to move it</source>
      <translation>单击场景即可编写，拖动可调整顺序</translation>
    </message>
    <message>
      <source>A lecture is scenes in order. Set up any view, and add it as a scene.</source>
      <translation>讲座由一系列场景组成。调好任一视图，即可添加为场景。</translation>
    </message>
    <message>
      <source>Go to the next scene that needs your attention</source>
      <translation>转到下一个需要检查的场景</translation>
    </message>
    <message>
      <source>Use my cities</source>
      <translation>使用我的城市</translation>
    </message>
    <message>
      <source>⚠ {count} to check</source>
      <translation>⚠ {count} 处待检查</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>添加</translation>
    </message>
    <message>
      <source>City names</source>
      <translation>城市名称</translation>
    </message>
    <message>
      <source>Best tour so far</source>
      <translation>迄今最佳回路</translation>
    </message>
    <message>
      <source>Temperature plot</source>
      <translation>温度图</translation>
    </message>
    <message>
      <source>Length against temperature</source>
      <translation>长度随温度的变化</translation>
    </message>
    <message>
      <source>Readouts</source>
      <translation>读数</translation>
    </message>
    <message>
      <source>Colour key</source>
      <translation>颜色图例</translation>
    </message>
    <message>
      <source>Figures in their colours</source>
      <translation>数字使用对应颜色</translation>
    </message>
    <message>
      <source>The odds</source>
      <translation>概率</translation>
    </message>
    <message>
      <source>The cities alone, until it plays</source>
      <translation>播放前只显示城市</translation>
    </message>
    <message>
      <source>Words, in Markdown: **bold**, $x^2$, - a bullet, + a bullet that waits for a press.
These are filled in: {names}</source>
      <translation>文字，使用 Markdown：**粗体**、$x^2$、- 列表项、+ 按键后才出现的列表项。可自动填入：{names}</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>标题</translation>
    </message>
    <message>
      <source>What the slide shows</source>
      <translation>幻灯片显示的内容</translation>
    </message>
    <message>
      <source>This view does not fill in {names}.</source>
      <translation>此视图不会填入 {names}。</translation>
    </message>
    <message>
      <source>Layout</source>
      <translation>布局</translation>
    </message>
    <message>
      <source>Caption</source>
      <translation>解说词</translation>
    </message>
    <message>
      <source>Notes for the speaker</source>
      <translation>演讲者备注</translation>
    </message>
    <message>
      <source>Caption beside</source>
      <translation>解说词在旁</translation>
    </message>
    <message>
      <source>This formula cannot be typeset: {latex}</source>
      <translation>无法排版此公式：{latex}</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>完成</translation>
    </message>
    <message>
      <source>Back to the view (Esc)</source>
      <translation>返回视图 (Esc)</translation>
    </message>
    <message>
      <source>Preparing the scene…</source>
      <translation>正在准备场景…</translation>
    </message>
    <message>
      <source>Slide</source>
      <translation>幻灯片</translation>
    </message>
    <message>
      <source>at the end</source>
      <translation>在结束时</translation>
    </message>
    <message>
      <source>at a temperature</source>
      <translation>在指定温度</translation>
    </message>
    <message>
      <source>at a temperature, set at once</source>
      <translation>立即设为某一温度</translation>
    </message>
    <message>
      <source>at the next uphill move</source>
      <translation>在下一次上坡时</translation>
    </message>
    <message>
      <source>at the next refusal</source>
      <translation>在下一次拒绝处</translation>
    </message>
    <message>
      <source>at the next downhill move</source>
      <translation>在下一次下坡处</translation>
    </message>
    <message>
      <source>at the next proposal or child</source>
      <translation>在下一次提议或下一个子代处</translation>
    </message>
    <message>
      <source>at a proposal</source>
      <translation>在指定提议处</translation>
    </message>
    <message>
      <source>The temperature or the proposal</source>
      <translation>温度或提议序号</translation>
    </message>
    <message>
      <source>Seconds of playing</source>
      <translation>播放秒数</translation>
    </message>
    <message>
      <source>Cue</source>
      <translation>环节</translation>
    </message>
    <message>
      <source>Where it stops</source>
      <translation>停顿位置</translation>
    </message>
    <message>
      <source>Add a stop</source>
      <translation>添加停顿点</translation>
    </message>
    <message>
      <source>Remove it</source>
      <translation>移除</translation>
    </message>
    <message>
      <source> s</source>
      <translation> 秒</translation>
    </message>
    <message>
      <source>Stop {number}</source>
      <translation>停顿点 {number}</translation>
    </message>
    <message>
      <source>Question</source>
      <translation>问题</translation>
    </message>
    <message>
      <source>Answer</source>
      <translation>答案</translation>
    </message>
    <message>
      <source>Opening</source>
      <translation>开场</translation>
    </message>
    <message>
      <source>to drop</source>
      <translation>待删除</translation>
    </message>
    <message>
      <source>to add</source>
      <translation>待添加</translation>
    </message>
    <message>
      <source>turns round</source>
      <translation>反转的路段</translation>
    </message>
    <message>
      <source>Map of the tour</source>
      <translation>回路地图</translation>
    </message>
    <message>
      <source>river, toll {toll}</source>
      <translation>河流，过河费 {toll}</translation>
    </message>
    <message>
      <source>river, reward {toll}</source>
      <translation>河流，奖励 {toll}</translation>
    </message>
    <message>
      <source>start</source>
      <translation>起点</translation>
    </message>
    <message>
      <source>end</source>
      <translation>终点</translation>
    </message>
    <message>
      <source>best tour</source>
      <translation>最佳回路</translation>
    </message>
    <message>
      <source>changing</source>
      <translation>变动中</translation>
    </message>
    <message>
      <source>frozen</source>
      <translation>已冻结</translation>
    </message>
    <message>
      <source>home</source>
      <translation>出发地</translation>
    </message>
    <message>
      <source>best so far</source>
      <translation>迄今最佳</translation>
    </message>
    <message>
      <source>The optimum of “{name}” is {length}, and that is proved.</source>
      <translation>“{name}”的最优值是 {length}，已获证明。</translation>
    </message>
    <message>
      <source>Working out how good a tour can be…</source>
      <translation>正在计算回路最好能到什么程度…</translation>
    </message>
    <message>
      <source>No tour of “{name}” can beat {length} (Held and Karp's {kind}). The optimum may not reach it.</source>
      <translation>“{name}”的任何回路都不可能优于 {length}（Held–Karp {kind}）。最优解不一定能达到此值。</translation>
    </message>
    <message>
      <source>a lecture can have {most} scenes at most</source>
      <translation>一个讲座最多可有 {most} 个场景</translation>
    </message>
    <message>
      <source>that tour is from before the cities were edited; play on past the edit first</source>
      <translation>该路线来自编辑城市之前；请先播放到编辑之后</translation>
    </message>
    <message>
      <source>Acceptance plot</source>
      <translation>接受率图</translation>
    </message>
    <message>
      <source>Accepted</source>
      <translation>接受率</translation>
    </message>
    <message>
      <source>Click to go to that moment.</source>
      <translation>点击可跳到该时刻。</translation>
    </message>
    <message>
      <source>Energy plot</source>
      <translation>能量图</translation>
    </message>
    <message>
      <source>Energy</source>
      <translation>能量</translation>
    </message>
    <message>
      <source>The length of the tour on the map</source>
      <translation>地图上回路的长度</translation>
    </message>
    <message>
      <source>best {length}</source>
      <translation>最佳 {length}</translation>
    </message>
    <message>
      <source>Best energy</source>
      <translation>最佳能量</translation>
    </message>
    <message>
      <source>last quarter</source>
      <translation>最后四分之一</translation>
    </message>
    <message>
      <source>before</source>
      <translation>更改前</translation>
    </message>
    <message>
      <source>Temperature</source>
      <translation>温度</translation>
    </message>
    <message>
      <source>Drag the dot to set the temperature. Click elsewhere to go there.</source>
      <translation>拖动圆点可设定温度。点击别处可跳到该时刻。</translation>
    </message>
    <message>
      <source>this rule ignores it</source>
      <translation>此规则不用它</translation>
    </message>
    <message>
      <source>held</source>
      <translation>保温中</translation>
    </message>
    <message>
      <source>plan</source>
      <translation>计划</translation>
    </message>
    <message>
      <source>There is no second display.</source>
      <translation>没有第二台显示器。</translation>
    </message>
    <message>
      <source>To steer the run, first take it over with L. Shift+Q ends the presentation.</source>
      <translation>要操控运行，请先按 L 接管。按 Shift+Q 结束演示。</translation>
    </message>
    <message>
      <source>Enter goes to slide {number}.</source>
      <translation>按回车跳到第 {number} 张。</translation>
    </message>
    <message>
      <source>→ forward · ← back · L take the run over · P pause · B blank · S spotlight · O overview · a number and Enter: go there · T restart the clock · Esc window · Shift+Q end</source>
      <translation>→ 前进 · ← 后退 · L 接管运行 · P 暂停 · B 黑屏 · S 聚光灯 · O 总览 · 数字加回车：跳转 · T 重新计时 · Esc 窗口 · Shift+Q 结束</translation>
    </message>
    <message>
      <source>R reheat · H hold · Q quench · ↑↓ temperature · Space play · ←→ step · U uphill · Shift+←→ wind · + − 0 zoom · drag a city · L back to the lecture</source>
      <translation>R 重新加热 · H 保温 · Q 淬火 · ↑↓ 温度 · 空格 播放 · ←→ 单步 · U 上坡 · Shift+←→ 快退快进 · + − 0 缩放 · 拖动城市 · L 回到讲座</translation>
    </message>
    <message>
      <source>→ forward · ← back · Shift+Q end · ? lists the keys</source>
      <translation>→ 前进 · ← 后退 · Shift+Q 结束 · ? 查看按键</translation>
    </message>
    <message>
      <source>Speaker's view</source>
      <translation>演讲者视图</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>备注</translation>
    </message>
    <message>
      <source>End the presentation</source>
      <translation>结束演示</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>下一步</translation>
    </message>
    <message>
      <source>Overview (O)</source>
      <translation>总览 (O)</translation>
    </message>
    <message>
      <source>Swap displays (D)</source>
      <translation>交换显示器 (D)</translation>
    </message>
    <message>
      <source>The screen is blank</source>
      <translation>屏幕已黑屏</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>已暂停</translation>
    </message>
    <message>
      <source>Live</source>
      <translation>现场操控</translation>
    </message>
    <message>
      <source>This is the last slide.</source>
      <translation>这是最后一张幻灯片。</translation>
    </message>
    <message>
      <source>Presentation</source>
      <translation>演示</translation>
    </message>
    <message>
      <source>→ forward · ← back · ? lists the keys</source>
      <translation>→ 前进 · ← 后退 · ? 列出按键</translation>
    </message>
    <message>
      <source>Full screen (F5)</source>
      <translation>全屏（F5）</translation>
    </message>
    <message>
      <source>{count} out of place</source>
      <translation>{count} 个错位</translation>
    </message>
    <message>
      <source>{winner} ends {lead} shorter.</source>
      <translation>{winner}的最终回路短了 {lead}。</translation>
    </message>
    <message>
      <source>{winner} ends {lead} longer.</source>
      <translation>{winner}的最终回路长了 {lead}。</translation>
    </message>
    <message>
      <source>It is a tie.</source>
      <translation>双方打平。</translation>
    </message>
    <message>
      <source>Temperature, on a log scale</source>
      <translation>温度（对数刻度）</translation>
    </message>
    <message>
      <source>Length, by proposals made</source>
      <translation>长度随提议次数的变化</translation>
    </message>
    <message>
      <source>{winner} leads by {lead}.</source>
      <translation>{winner}领先 {lead}。</translation>
    </message>
    <message>
      <source>now {length}</source>
      <translation>当前 {length}</translation>
    </message>
    <message>
      <source>seeds: {count:,}</source>
      <translation>种子数：{count:,}</translation>
    </message>
    <message>
      <source>Scenes</source>
      <translation>场景</translation>
    </message>
    <message>
      <source>Held at one temperature, annealing visits each tour with probability exp(−f/t)/Z. With so few cities every tour can be listed, so the law is known exactly, and the bars, counted from the real kernel, must settle on it.</source>
      <translation>温度恒定时，退火以概率 exp(−f/t)/Z 访问每条回路。城市很少时可以枚举全部回路，因而能得到精确分布；柱形由实际的求解内核统计而来，必将收敛于这一分布。</translation>
    </message>
    <message>
      <source>Sweep it: hot, all tours are equally likely; cold, only the optimum is left. Then choose the neighbour move, which is not symmetric, and see the law fail.</source>
      <translation>试着扫描温度：高温时，所有回路等概率出现；低温时，只剩下最优解。再改用不对称的近邻操作，看看这一分布如何失效。</translation>
    </message>
    <message>
      <source>“{name}” has {tours:,} tours. By the law, the optimum gets {share} of the time.</source>
      <translation>“{name}”共有 {tours:,} 条回路。按此分布，处于最优解的时间占 {share}。</translation>
    </message>
    <message>
      <source>Total variation between the histogram and the exact law</source>
      <translation>直方图与精确分布的总变差距离</translation>
    </message>
    <message>
      <source>Move</source>
      <translation>邻域操作</translation>
    </message>
    <message>
      <source>Mismatch with the law</source>
      <translation>与定律的偏差</translation>
    </message>
    <message>
      <source>Sweep hot to cold</source>
      <translation>从高温扫描到低温</translation>
    </message>
    <message>
      <source>Boltzmann's law, checked live</source>
      <translation>实时验证玻尔兹曼分布</translation>
    </message>
    <message>
      <source>{count} samples</source>
      <translation>{count} 个样本</translation>
    </message>
    <message>
      <source>Each atom in turn is offered a small step, which Metropolis's rule accepts or refuses. The energy is lowest when every atom has six neighbours in a regular hexagon.</source>
      <translation>依次为每个原子提议一小步，由 Metropolis 准则决定接受或拒绝。每个原子的六个邻居都构成正六边形时，能量最低。</translation>
    </message>
    <message>
      <source>Quench the melt, and defects are usually frozen in. Cool it slowly, and they have time to heal.</source>
      <translation>把熔体淬火，缺陷通常会被冻结在内；缓慢冷却，它们就有时间消失。</translation>
    </message>
    <message>
      <source>Out of place</source>
      <translation>错位原子</translation>
    </message>
    <message>
      <source>Melt</source>
      <translation>熔化</translation>
    </message>
    <message>
      <source>Quench</source>
      <translation>淬火</translation>
    </message>
    <message>
      <source>Cool slowly</source>
      <translation>缓慢冷却</translation>
    </message>
    <message>
      <source>Annealing a metal</source>
      <translation>金属的退火</translation>
    </message>
    <message>
      <source>Atoms in a mould: blue are in place, and orange are not</source>
      <translation>模具中的原子：蓝色已就位，橙色未就位</translation>
    </message>
    <message>
      <source>The dots are measured from the run in Watch. The heat capacity is the rate at which the mean energy falls with temperature, found from how the length varies. Where it is high, a schedule should not hurry. A bump within the error bars is only noise.</source>
      <translation>各点测自“观察”中的运行。热容是平均能量随温度下降的速率，由长度的波动算出。热容高的地方，降温不宜太快。误差线以内的起伏只是噪声。</translation>
    </message>
    <message>
      <source>Click a temperature to see the tour at that moment. For the exact curves, open the example “Ten” with the Textbook method.</source>
      <translation>点击某个温度可查看当时的回路。要查看精确曲线，请打开示例“十城市”并选用“教科书”方法。</translation>
    </message>
    <message>
      <source>Take the run to its end</source>
      <translation>运行到结束</translation>
    </message>
    <message>
      <source>Where it freezes</source>
      <translation>在哪里凝固</translation>
    </message>
    <message>
      <source>There is nothing to measure until a run has been at a temperature above 0. Quench and Genetic never do.</source>
      <translation>运行经历过高于 0 的温度后才有数据可测。“淬火”和“遗传算法”不会经历这样的温度。</translation>
    </message>
    <message>
      <source>Greedy descent only goes down, so it stays in the first valley that it finds. Metropolis walkers sometimes climb, and in time they spread by the exact law P(i) ∝ |N(i)| exp(−f(i)/t). The two ends have one neighbour in place of two, so they get half the share.</source>
      <translation>贪心下降只下不上，因此会停在遇到的第一个山谷。Metropolis 游走者有时会上坡，最终服从精确分布 P(i) ∝ |N(i)| exp(−f(i)/t)。两端的位置只有一个邻居而非两个，所以份额减半。</translation>
    </message>
    <message>
      <source>Warm the walkers until they cross the ridge, then cool slowly: they gather in the deeper valley. Cool at once, and many are trapped where the law has none.</source>
      <translation>先升温，直到游走者越过山脊，再缓慢降温：它们会聚到更深的山谷。若骤然降温，许多游走者会被困在理论概率几乎为零的地方。</translation>
    </message>
    <message>
      <source>Start again</source>
      <translation>重新开始</translation>
    </message>
    <message>
      <source>Restore the curve</source>
      <translation>还原曲线</translation>
    </message>
    <message>
      <source>Escaping a valley</source>
      <translation>逃出山谷</translation>
    </message>
    <message>
      <source>All of annealing is two loops. The inner one makes L proposals at one temperature, and the outer one cools. Here f is a tour's length, and r a new random number from 0 to 1.</source>
      <translation>退火总共就是两层循环：内层在同一温度下提议 L 次，外层负责降温。这里 f 是回路长度，r 是每次新抽的 0 到 1 之间的随机数。</translation>
    </message>
    <message>
      <source>Go line by line until a rise passes. Then speed it up, and see the refusals take over.</source>
      <translation>逐行执行，直到有一次上升被接受。然后加快速度，看拒绝如何逐渐占上风。</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>速度</translation>
    </message>
    <message>
      <source>Next line</source>
      <translation>下一行</translation>
    </message>
    <message>
      <source>The loop</source>
      <translation>循环</translation>
    </message>
    <message>
      <source>s ← a random tour;  t ← t₀</source>
      <translation>s ← 随机回路；t ← t₀</translation>
    </message>
    <message>
      <source>repeat</source>
      <translation>重复</translation>
    </message>
    <message>
      <source>repeat L times</source>
      <translation>重复 L 次</translation>
    </message>
    <message>
      <source>s′ ← s with a stretch reversed</source>
      <translation>s′ ← 把 s 的一段反转</translation>
    </message>
    <message>
      <source>if Δ ≤ 0 or r &lt; exp(−Δ/t)</source>
      <translation>若 Δ ≤ 0 或 r &lt; exp(−Δ/t)</translation>
    </message>
    <message>
      <source>until it is cold</source>
      <translation>直到足够冷</translation>
    </message>
    <message>
      <source>A real run, line by line</source>
      <translation>一次真实的运行，逐行显示</translation>
    </message>
    <message>
      <source>yes</source>
      <translation>是</translation>
    </message>
    <message>
      <source>no</source>
      <translation>否</translation>
    </message>
    <message>
      <source>The algorithm</source>
      <translation>算法</translation>
    </message>
    <message>
      <source>Five cities have twelve tours, and a line joins two that differ by one reversal. A step's probability is that of proposing it, 1/5, times that of accepting it. Step by step, probability flows until it follows Boltzmann's law.</source>
      <translation>五座城市共有十二条回路，相差一次反转的两条之间有连线。一步的概率等于提议它的概率 1/5 乘以接受它的概率。概率一步步流动，直到符合玻尔兹曼分布。</translation>
    </message>
    <message>
      <source>Click a tour to start from it: the end is always the same. Then change the temperature.</source>
      <translation>单击一条回路即可从它出发：结局总是相同。然后改变温度试试。</translation>
    </message>
    <message>
      <source>from the law</source>
      <translation>与理论分布</translation>
    </message>
    <message>
      <source>Distance</source>
      <translation>距离</translation>
    </message>
    <message>
      <source>A Markov chain</source>
      <translation>马尔可夫链</translation>
    </message>
    <message>
      <source>The twelve tours, numbered from the shortest</source>
      <translation>十二条回路，从最短的开始编号</translation>
    </message>
    <message>
      <source>One step: from a row to a column</source>
      <translation>一步：从行到列</translation>
    </message>
    <message>
      <source>Bars: at step {steps}. Lines: the law</source>
      <translation>柱：第 {steps} 步；线：理论分布</translation>
    </message>
    <message>
      <source>TRY THIS</source>
      <translation>试一试</translation>
    </message>
    <message>
      <source>Two rules look only at the schedule. The others watch the run, and stop when it seems to have nothing left to give. Settings has the formula of each.</source>
      <translation>有两条规则只看降温进度。其余规则观察运行本身，在它似乎再无收获时停止。每条规则的公式见“设置”。</translation>
    </message>
    <message>
      <source>Lower the patience until a rule stops too early, and see what that costs.</source>
      <translation>降低耐心，直到某条规则停得太早，看看代价是什么。</translation>
    </message>
    <message>
      <source>Patience</source>
      <translation>耐心</translation>
    </message>
    <message>
      <source>When to stop</source>
      <translation>何时停止</translation>
    </message>
    <message>
      <source>Where each rule would stop the run, and its best tour by then</source>
      <translation>各规则会在何处停止运行，以及届时的最佳回路</translation>
    </message>
    <message>
      <source>tour length</source>
      <translation>回路长度</translation>
    </message>
    <message>
      <source>temperatures done</source>
      <translation>降温次数</translation>
    </message>
    <message>
      <source>Cold enough: t &lt; {value:g}</source>
      <translation>足够冷：t &lt; {value:g}</translation>
    </message>
    <message>
      <source>{value:g} temperatures done</source>
      <translation>已降温 {value:g} 次</translation>
    </message>
    <message>
      <source>No change in {value:g} chains</source>
      <translation>连续 {value:g} 条链无变化</translation>
    </message>
    <message>
      <source>Trapped: escape &lt; {value:g}</source>
      <translation>陷入局部最优：逃出 &lt; {value:g}</translation>
    </message>
    <message>
      <source>Colder than the gap</source>
      <translation>温度不足以越过能隙</translation>
    </message>
    <message>
      <source>Relative error &lt; {value:g}</source>
      <translation>相对误差 &lt; {value:g}</translation>
    </message>
    <message>
      <source>never</source>
      <translation>未触发</translation>
    </message>
    <message>
      <source>Energy: drag to redraw it</source>
      <translation>能量：拖动可重绘曲线</translation>
    </message>
    <message>
      <source>greedy descent</source>
      <translation>贪心下降</translation>
    </message>
    <message>
      <source>Where the walkers are</source>
      <translation>游走者的分布</translation>
    </message>
    <message>
      <source>where theory says they end up</source>
      <translation>理论上的最终分布</translation>
    </message>
    <message>
      <source>Share of the time spent at each length</source>
      <translation>各长度所占的时间比例</translation>
    </message>
    <message>
      <source>← cooling makes shorter tours than this likelier</source>
      <translation>← 降温使比这更短的回路更易出现</translation>
    </message>
    <message>
      <source>temperature</source>
      <translation>温度</translation>
    </message>
    <message>
      <source>Mean energy ⟨f⟩</source>
      <translation>平均能量 ⟨f⟩</translation>
    </message>
    <message>
      <source>Heat capacity, ± its error</source>
      <translation>热容及其误差</translation>
    </message>
    <message>
      <source>line: exact</source>
      <translation>曲线：精确值</translation>
    </message>
    <message>
      <source>bars: a real run</source>
      <translation>柱：真实运行</translation>
    </message>
    <message>
      <source>line: the exact law</source>
      <translation>曲线：精确分布</translation>
    </message>
    <message>
      <source>thin line: all tours alike</source>
      <translation>细线：所有回路等概率</translation>
    </message>
    <message>
      <source>It joins generation {number:,}, where it ranks {rank} of {count} so far.</source>
      <translation>它加入第 {number:,} 代，在已有的 {count} 个中排第 {rank}。</translation>
    </message>
    <message>
      <source>A descent takes it to {length}. It ranks {rank} of {count} in generation {number:,}.</source>
      <translation>局部下降把它变为 {length}。它在第 {number:,} 代的 {count} 个中排第 {rank}。</translation>
    </message>
    <message>
      <source>Some genes are chosen at random. They take the order that the second parent gives them.</source>
      <translation>随机选出一些基因，按它们在第二个亲代中的顺序重排。</translation>
    </message>
    <message>
      <source>One cut: the first parent gives the genes before it, and the second orders the rest.</source>
      <translation>一个切点：之前的基因来自第一个亲代，其余按第二个亲代的顺序排列。</translation>
    </message>
    <message>
      <source>Two cuts: the genes between them come from the second parent.</source>
      <translation>两个切点：之间的基因来自第二个亲代。</translation>
    </message>
    <message>
      <source>The wheel is spun for each parent. A fitter tour has a wider slice.</source>
      <translation>每选一个亲代就转一次轮盘。适应度越高，扇区越宽。</translation>
    </message>
    <message>
      <source>Each tour becomes a parent as often as its share of the fitness allows.</source>
      <translation>每条回路按其适应度的份额成为亲代。</translation>
    </message>
    <message>
      <source>This time there is no crossover: it copies the first parent.</source>
      <translation>这次没有交叉：子代照抄第一个亲代。</translation>
    </message>
    <message>
      <source>This time there is no mutation.</source>
      <translation>这次没有变异。</translation>
    </message>
    <message>
      <source>The next child</source>
      <translation>下一个子代</translation>
    </message>
    <message>
      <source>child</source>
      <translation>子代</translation>
    </message>
    <message>
      <source>in both</source>
      <translation>共有</translation>
    </message>
    <message>
      <source>new</source>
      <translation>新边</translation>
    </message>
    <message>
      <source>mutated</source>
      <translation>变异</translation>
    </message>
    <message>
      <source>dots: N·p; bars: copies</source>
      <translation>点：N·p；条：份数</translation>
    </message>
    <message>
      <source>next generation</source>
      <translation>下一代</translation>
    </message>
    <message>
      <source>This child's parents are number {first} and number {second}.</source>
      <translation>这个子代的亲代是第 {first} 名和第 {second} 名。</translation>
    </message>
    <message>
      <source>The child is {length} long. Each edge has the colour of its parent.</source>
      <translation>子代长 {length}。每条边的颜色表示它来自哪个亲代。</translation>
    </message>
    <message>
      <source>A mutation ({kind}) changes it, to {length}.</source>
      <translation>一次变异（{kind}）使它变为 {length}。</translation>
    </message>
    <message>
      <source>fittest: {share}</source>
      <translation>最优者：{share}</translation>
    </message>
    <message>
      <source>uphill</source>
      <translation>上坡</translation>
    </message>
    <message>
      <source>A missing road is never used: P = {p}.</source>
      <translation>缺失的道路绝不会使用：P = {p}。</translation>
    </message>
    <message>
      <source>The random number is r = {r}.</source>
      <translation>随机数 r = {r}。</translation>
    </message>
    <message>
      <source>No random number is needed.</source>
      <translation>无需随机数。</translation>
    </message>
    <message>
      <source>Accepted.</source>
      <translation>接受。</translation>
    </message>
    <message>
      <source>Rejected.</source>
      <translation>拒绝。</translation>
    </message>
    <message>
      <source>The length is now {length}.</source>
      <translation>长度变为 {length}。</translation>
    </message>
    <message>
      <source>It stays {length}.</source>
      <translation>长度仍为 {length}。</translation>
    </message>
    <message>
      <source>Edges: drop {dropped}, add {added}.</source>
      <translation>删除 {dropped} 条边，添加 {added} 条边。</translation>
    </message>
    <message>
      <source>downhill</source>
      <translation>下坡</translation>
    </message>
    <message>
      <source>a tie</source>
      <translation>持平</translation>
    </message>
    <message>
      <source>At t = 0 only a fall can pass: P = {p}.</source>
      <translation>t = 0 时只接受下坡：P = {p}。</translation>
    </message>
    <message>
      <source>Accepted, since r &lt; P.</source>
      <translation>因为 r &lt; P，接受。</translation>
    </message>
    <message>
      <source>Rejected, since r ≥ P.</source>
      <translation>因为 r ≥ P，拒绝。</translation>
    </message>
    <message>
      <source>Reverse a stretch of {count:,} cities.</source>
      <translation>反转一段 {count:,} 座城市。</translation>
    </message>
    <message>
      <source>Edges: drop {dropped}, add {added}, turn {turned} round.</source>
      <translation>边：去掉 {dropped} 条，加上 {added} 条，反向 {turned} 条。</translation>
    </message>
    <message>
      <source>No edge changes.</source>
      <translation>没有边改变。</translation>
    </message>
    <message>
      <source>The descent undid the kick.</source>
      <translation>下降过程抵消了扰动。</translation>
    </message>
    <message>
      <source>What is not a rise always passes: P = {p}.</source>
      <translation>只要不是上坡就一定接受：P = {p}。</translation>
    </message>
    <message>
      <source>Δ = {rise}, {slope}.</source>
      <translation>Δ = {rise}，{slope}。</translation>
    </message>
    <message>
      <source>{key}: {accepts}
{help}</source>
      <translation>{key}：{accepts}
{help}</translation>
    </message>
    <message>
      <source>City</source>
      <translation>城市</translation>
    </message>
    <message>
      <source>Leg</source>
      <translation>本段</translation>
    </message>
    <message>
      <source>So far</source>
      <translation>累计</translation>
    </message>
    <message>
      <source>{stop}, by way of {others}</source>
      <translation>{stop}（经 {others}）</translation>
    </message>
    <message>
      <source>By way of</source>
      <translation>途经</translation>
    </message>
    <message>
      <source>Itinerary</source>
      <translation>行程</translation>
    </message>
    <message>
      <source>Start here</source>
      <translation>从这里出发</translation>
    </message>
    <message>
      <source>Make the chosen stop the home of the round trip</source>
      <translation>把所选的一站作为环游的起点</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <source>Copy the table</source>
      <translation>复制表格</translation>
    </message>
    <message>
      <source>Copy the order</source>
      <translation>复制访问顺序</translation>
    </message>
    <message>
      <source>Copy only the names</source>
      <translation>只复制名称</translation>
    </message>
    <message>
      <source>loaded tour</source>
      <translation>载入的回路</translation>
    </message>
    <message>
      <source>loaded open route</source>
      <translation>载入的开放路线</translation>
    </message>
    <message>
      <source>The {name} has length {length}.</source>
      <translation>{name}的长度为 {length}。</translation>
    </message>
    <message>
      <source>The names appear when you zoom in on fewer cities.</source>
      <translation>放大到较少的城市时才会显示名称。</translation>
    </message>
    <message>
      <source>Start from it</source>
      <translation>以它为初始回路</translation>
    </message>
    <message>
      <source>optimal tour</source>
      <translation>最优回路</translation>
    </message>
    <message>
      <source>a town can be added only among cities with longitudes and latitudes</source>
      <translation>只有带经纬度的城市才能按名称添加城镇</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>重命名</translation>
    </message>
    <message>
      <source>Add a town</source>
      <translation>添加城镇</translation>
    </message>
    <message>
      <source>Add a city here</source>
      <translation>在此添加城市</translation>
    </message>
    <message>
      <source>Rename…</source>
      <translation>重命名…</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>Close the tour</source>
      <translation>闭合回路</translation>
    </message>
    <message>
      <source>Start anywhere</source>
      <translation>不限出发地</translation>
    </message>
    <message>
      <source>Add a town by name…</source>
      <translation>按名称添加城镇…</translation>
    </message>
    <message>
      <source>Start the route here</source>
      <translation>设为路线起点</translation>
    </message>
    <message>
      <source>End the route here</source>
      <translation>设为路线终点</translation>
    </message>
    <message>
      <source>A preset needs a name of its own, made of letters, digits, spaces and dashes</source>
      <translation>名称不能与内置预设相同，且只能包含文字、数字、空格和连字符</translation>
    </message>
    <message>
      <source>&amp;Method</source>
      <translation>方法(&amp;M)</translation>
    </message>
    <message>
      <source>Save as a preset</source>
      <translation>另存为预设</translation>
    </message>
    <message>
      <source>Custom</source>
      <translation>自定义</translation>
    </message>
    <message>
      <source>Replace the preset “{name}”?</source>
      <translation>是否替换预设“{name}”？</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>替换</translation>
    </message>
    <message>
      <source>Historical: their fixed temperatures can do badly</source>
      <translation>早期方法：温度取值固定，效果可能很差</translation>
    </message>
    <message>
      <source>Proposal {number:,}</source>
      <translation>第 {number:,} 次提议</translation>
    </message>
    <message>
      <source>Acceptance probability against Δ</source>
      <translation>接受概率随 Δ 的变化</translation>
    </message>
    <message>
      <source>Pa&amp;ce</source>
      <translation>播放速度(&amp;C)</translation>
    </message>
    <message>
      <source>Another duration…</source>
      <translation>其他时长…</translation>
    </message>
    <message>
      <source>Another rate…</source>
      <translation>其他速率…</translation>
    </message>
    <message>
      <source>Flat out</source>
      <translation>全速</translation>
    </message>
    <message>
      <source>Pace</source>
      <translation>播放速度</translation>
    </message>
    <message>
      <source>The whole run in {pace}</source>
      <translation>全程 {pace}</translation>
    </message>
    <message>
      <source>1 proposal a second, explained</source>
      <translation>每秒 1 次提议，附讲解</translation>
    </message>
    <message>
      <source>{count:,} proposals a second</source>
      <translation>每秒 {count:,} 次提议</translation>
    </message>
    <message>
      <source>Seconds for the whole run</source>
      <translation>全程秒数</translation>
    </message>
    <message>
      <source>Proposals a second</source>
      <translation>每秒提议次数</translation>
    </message>
    <message>
      <source>Generation {number:,}: {size:,} tours, the fittest first</source>
      <translation>第 {number:,} 代：{size:,} 条回路，适应度高者在前</translation>
    </message>
    <message>
      <source>Population</source>
      <translation>种群规模</translation>
    </message>
    <message>
      <source>Each crossing adds this toll to the length. A negative toll is a reward.</source>
      <translation>每次过河都把这笔费用加到长度上。负数表示奖励。</translation>
    </message>
    <message>
      <source>Toll</source>
      <translation>过河费</translation>
    </message>
    <message>
      <source>The same seed always gives the same run.</source>
      <translation>随机种子相同，运行过程就完全相同。</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>随机种子</translation>
    </message>
    <message>
      <source>t from {first} to {last}, over {count} proposals</source>
      <translation>t 从 {first} 到 {last}，共 {count} 次提议</translation>
    </message>
    <message>
      <source>t from {first} to {last} in {count} steps. Enter applies it.</source>
      <translation>t 从 {first} 到 {last}，共 {count} 步。按 Enter 应用。</translation>
    </message>
    <message>
      <source>Preview of the schedule</source>
      <translation>降温计划预览</translation>
    </message>
    <message>
      <source>No finite temperature at step = {count}.</source>
      <translation>step = {count} 时没有有限的温度。</translation>
    </message>
    <message>
      <source>If σ and acceptance stayed as now. Enter applies it.</source>
      <translation>假设 σ 和接受率保持现状。按 Enter 应用。</translation>
    </message>
    <message>
      <source>A change branches here.</source>
      <translation>更改后将从此处分支运行。</translation>
    </message>
    <message>
      <source>A change restarts the run.</source>
      <translation>更改后将重新开始运行。</translation>
    </message>
    <message>
      <source>Stuck: none of {count:,} neighbours is {better}.</source>
      <translation>陷入停滞：{count:,} 个邻域解中没有{better}的。</translation>
    </message>
    <message>
      <source>It found nothing better than its start tour.</source>
      <translation>没有找到比初始回路更好的回路。</translation>
    </message>
    <message>
      <source>shorter</source>
      <translation>更短</translation>
    </message>
    <message>
      <source>longer</source>
      <translation>更长</translation>
    </message>
    <message>
      <source>Try it</source>
      <translation>试一试</translation>
    </message>
    <message>
      <source>Run again with these settings</source>
      <translation>用这些设置再运行一次</translation>
    </message>
    <message>
      <source>That is {gain} better than its start tour.</source>
      <translation>比初始回路改进了 {gain}。</translation>
    </message>
    <message>
      <source>gap to the {kind}, {length}</source>
      <translation>与{kind} {length} 的差距</translation>
    </message>
    <message>
      <source>Stuck: no neighbour is {better}.</source>
      <translation>陷入停滞：没有{better}的邻域解。</translation>
    </message>
    <message>
      <source>It stopped because {reason}.</source>
      <translation>停止原因：{reason}。</translation>
    </message>
    <message>
      <source>best length</source>
      <translation>最佳长度</translation>
    </message>
    <message>
      <source>computing time</source>
      <translation>计算时间</translation>
    </message>
    <message>
      <source>anneals</source>
      <translation>退火次数</translation>
    </message>
    <message>
      <source>Timeline</source>
      <translation>时间轴</translation>
    </message>
    <message>
      <source>Drag to go to any moment (Shift+Left, Shift+Right)</source>
      <translation>拖动可跳到任意时刻（Shift+左方向键、Shift+右方向键）</translation>
    </message>
    <message>
      <source>catching up…</source>
      <translation>正在追赶进度…</translation>
    </message>
    <message>
      <source>How fast it plays. This never changes the run.</source>
      <translation>播放的快慢，不会影响运行本身。</translation>
    </message>
    <message>
      <source>Pace: {pace}</source>
      <translation>速度：{pace}</translation>
    </message>
    <message>
      <source>Seed {seed}</source>
      <translation>种子 {seed}</translation>
    </message>
    <message>
      <source>Preparing the solver for this computer. This takes some seconds, and only once.</source>
      <translation>正在为本机准备求解器。需要几秒钟，仅此一次。</translation>
    </message>
    <message>
      <source>Drag across the map to draw the river · Esc cancels</source>
      <translation>在地图上拖动来画河 · Esc 取消</translation>
    </message>
    <message>
      <source>The itinerary appears when the run has ended · End skips there</source>
      <translation>运行结束后显示行程 · 按 End 跳到结尾</translation>
    </message>
    <message>
      <source>Right-click a city to rename or delete it</source>
      <translation>右键单击城市可重命名或删除</translation>
    </message>
    <message>
      <source>Click adds · drag moves · Shift-drag sprays · right-click for more</source>
      <translation>单击添加 · 拖动移动 · Shift+拖动喷洒 · 右键查看更多</translation>
    </message>
    <message>
      <source>A round trip through all these cities gets shorter as it cools.</source>
      <translation>一条走遍这些城市的回路，正随着降温越变越短。</translation>
    </message>
    <message>
      <source>Take the tour</source>
      <translation>观看导览</translation>
    </message>
    <message>
      <source>Goal</source>
      <translation>目标</translation>
    </message>
    <message>
      <source>Which way is downhill.</source>
      <translation>哪个方向算作下坡。</translation>
    </message>
    <message>
      <source>Route</source>
      <translation>路线</translation>
    </message>
    <message>
      <source>Whether the tour comes home.</source>
      <translation>是否回到出发城市。</translation>
    </message>
    <message>
      <source>First city</source>
      <translation>起点城市</translation>
    </message>
    <message>
      <source>Where an open route must start, or the home from which a closed tour is listed.</source>
      <translation>开放路线的起点，或闭合回路的出发地。</translation>
    </message>
    <message>
      <source>any</source>
      <translation>任意</translation>
    </message>
    <message>
      <source>Last city</source>
      <translation>终点城市</translation>
    </message>
    <message>
      <source>Where an open route must end.</source>
      <translation>开放路线的终点。</translation>
    </message>
    <message>
      <source>Start tour</source>
      <translation>初始回路</translation>
    </message>
    <message>
      <source>The tour to begin with.</source>
      <translation>搜索开始时的回路。</translation>
    </message>
    <message>
      <source>Tour</source>
      <translation>回路</translation>
    </message>
    <message>
      <source>The cities in order, counting from 1 in the file.</source>
      <translation>依次列出各城市，按文件顺序从 1 起编号。</translation>
    </message>
    <message>
      <source>Algorithm</source>
      <translation>算法</translation>
    </message>
    <message>
      <source>The kind of search.</source>
      <translation>搜索的类型。</translation>
    </message>
    <message>
      <source>Ants</source>
      <translation>蚂蚁</translation>
    </message>
    <message>
      <source>The ants in each round.</source>
      <translation>每一轮的蚂蚁数。</translation>
    </message>
    <message>
      <source>Weight of pheromone α</source>
      <translation>信息素权重 α</translation>
    </message>
    <message>
      <source>How strongly ants follow the pheromone τ.</source>
      <translation>蚂蚁跟随信息素 τ 的程度。</translation>
    </message>
    <message>
      <source>Weight of distance β</source>
      <translation>距离权重 β</translation>
    </message>
    <message>
      <source>How strongly ants prefer near cities.</source>
      <translation>蚂蚁偏爱近处城市的程度。</translation>
    </message>
    <message>
      <source>Evaporation ρ</source>
      <translation>挥发率 ρ</translation>
    </message>
    <message>
      <source>The share of the pheromone that is lost after each round.</source>
      <translation>每轮之后损失的信息素比例。</translation>
    </message>
    <message>
      <source>fitted</source>
      <translation>自适应</translation>
    </message>
    <message>
      <source>Tours</source>
      <translation>回路数</translation>
    </message>
    <message>
      <source>The size of the first population. Each later one is half as large again, up to 300.</source>
      <translation>第一个种群的大小。之后每个种群增大一半，最多 300。</translation>
    </message>
    <message>
      <source>Children of a pair</source>
      <translation>每对亲本的子代数</translation>
    </message>
    <message>
      <source>The best of them may take the place of the first parent.</source>
      <translation>其中最好的一个可以取代第一个亲本。</translation>
    </message>
    <message>
      <source>Populations</source>
      <translation>种群数</translation>
    </message>
    <message>
      <source>How many are bred, one after another. If it is fitted, the run ends when two in a row find nothing better.</source>
      <translation>依次繁殖多少个种群。若为自动，则连续两个种群没有更好的结果时结束。</translation>
    </message>
    <message>
      <source>The tours in each generation.</source>
      <translation>每一代的回路数。</translation>
    </message>
    <message>
      <source>Selection</source>
      <translation>选择</translation>
    </message>
    <message>
      <source>How parents are chosen: by roulette wheel, with p = F/ΣF, or ⌊N·p⌋ copies of each and the rest by largest remainder.</source>
      <translation>父代的选择方式：按 p = F/ΣF 进行轮盘赌；或每个个体复制 ⌊N·p⌋ 份，其余名额按最大余数分配。</translation>
    </message>
    <message>
      <source>Crossover</source>
      <translation>交叉</translation>
    </message>
    <message>
      <source>How two parents make a child.</source>
      <translation>两个父代如何产生子代。</translation>
    </message>
    <message>
      <source>Crossover rate</source>
      <translation>交叉率</translation>
    </message>
    <message>
      <source>The share of children that have two parents.</source>
      <translation>由两个父代产生的子代所占的比例。</translation>
    </message>
    <message>
      <source>Mutation</source>
      <translation>变异</translation>
    </message>
    <message>
      <source>The change that a child may suffer.</source>
      <translation>子代可能发生的变化。</translation>
    </message>
    <message>
      <source>Mutation rate</source>
      <translation>变异率</translation>
    </message>
    <message>
      <source>The share of children that are mutated.</source>
      <translation>发生变异的子代所占的比例。</translation>
    </message>
    <message>
      <source>Generations</source>
      <translation>代数</translation>
    </message>
    <message>
      <source>Stop after this many generations. Unless the proposals are set too, this is the budget.</source>
      <translation>到这么多代后停止。若未同时设置提议次数，这就是预算。</translation>
    </message>
    <message>
      <source>off</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Descent for each child</source>
      <translation>对每个子代做局部下降</translation>
    </message>
    <message>
      <source>Improve each child by near reversals until none helps. Each try is a proposal.</source>
      <translation>用近邻逆转改进每个子代，直到不能再改进。每次尝试算一次提议。</translation>
    </message>
    <message>
      <source>Tenure</source>
      <translation>禁忌长度</translation>
    </message>
    <message>
      <source>For how many moves a dropped edge may not come back.</source>
      <translation>被去掉的边在多少步之内不得恢复。</translation>
    </message>
    <message>
      <source>Neighbourhood</source>
      <translation>邻域</translation>
    </message>
    <message>
      <source>Which reversals are tried. For the longest tour, all are.</source>
      <translation>尝试哪些逆转。求最长回路时尝试全部。</translation>
    </message>
    <message>
      <source>Tried for each move</source>
      <translation>每步尝试数</translation>
    </message>
    <message>
      <source>How many reversals are tried, in turn, before the best of them is made.</source>
      <translation>依次尝试多少个逆转之后，执行其中最好的。</translation>
    </message>
    <message>
      <source>The kind of change proposed.</source>
      <translation>每次提议所作改动的类型。</translation>
    </message>
    <message>
      <source>Acceptance</source>
      <translation>接受准则</translation>
    </message>
    <message>
      <source>How a proposal is judged.</source>
      <translation>如何评判一个提议。</translation>
    </message>
    <message>
      <source>History</source>
      <translation>历史长度</translation>
    </message>
    <message>
      <source>How many proposals back late acceptance looks. A longer history cools more slowly.</source>
      <translation>延迟接受回看多少次提议。历史越长，冷却越慢。</translation>
    </message>
    <message>
      <source>Constant k</source>
      <translation>常数 k</translation>
    </message>
    <message>
      <source>It turns a temperature into a length. At t = 0 only falls pass, whatever the rule.</source>
      <translation>它把温度换算成长度。无论用哪种规则，t = 0 时只接受下降。</translation>
    </message>
    <message>
      <source>First temperature</source>
      <translation>初始温度</translation>
    </message>
    <message>
      <source>How t₀ is chosen.</source>
      <translation>t₀ 的选取方式。</translation>
    </message>
    <message>
      <source>t₀</source>
      <translation>t₀</translation>
    </message>
    <message>
      <source>The first temperature.</source>
      <translation>初始温度。</translation>
    </message>
    <message>
      <source>Acceptance P₀</source>
      <translation>接受率 P₀</translation>
    </message>
    <message>
      <source>The share of proposals that should be accepted at the start.</source>
      <translation>开始时期望被接受的提议比例。</translation>
    </message>
    <message>
      <source>Factor</source>
      <translation>升温系数</translation>
    </message>
    <message>
      <source>What the temperature is multiplied by after each chain of heating.</source>
      <translation>加热时，每条链结束后温度乘以的系数。</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>升温步长</translation>
    </message>
    <message>
      <source>What is added to the temperature after each chain of heating.</source>
      <translation>加热时，每条链结束后温度的增量。</translation>
    </message>
    <message>
      <source>Cooling</source>
      <translation>降温方式</translation>
    </message>
    <message>
      <source>How t falls.</source>
      <translation>t 如何下降。</translation>
    </message>
    <message>
      <source>Factor α</source>
      <translation>降温系数 α</translation>
    </message>
    <message>
      <source>What is left of the temperature after each chain.</source>
      <translation>每条链结束后温度保留的比例。</translation>
    </message>
    <message>
      <source>Step Δt</source>
      <translation>降温步长 Δt</translation>
    </message>
    <message>
      <source>What the temperature loses after each chain.</source>
      <translation>每条链结束后温度的降幅。</translation>
    </message>
    <message>
      <source>Distance δ</source>
      <translation>距离参数 δ</translation>
    </message>
    <message>
      <source>How far one chain's distribution may lie from the last one's. Smaller cools more slowly.</source>
      <translation>相邻两条链的分布允许相差多大。值越小，降温越慢。</translation>
    </message>
    <message>
      <source>Formula</source>
      <translation>公式</translation>
    </message>
    <message>
      <source>The next temperature.</source>
      <translation>下一个温度。</translation>
    </message>
    <message>
      <source>Chain</source>
      <translation>马尔可夫链</translation>
    </message>
    <message>
      <source>How long t stays the same.</source>
      <translation>t 保持多久不变。</translation>
    </message>
    <message>
      <source>Chain length</source>
      <translation>马尔可夫链长度</translation>
    </message>
    <message>
      <source>The proposals at each temperature, or the cap on them.</source>
      <translation>每个温度下的提议次数，或其上限。</translation>
    </message>
    <message>
      <source>Counted in</source>
      <translation>计数单位</translation>
    </message>
    <message>
      <source>The unit of the chain's length.</source>
      <translation>链长的单位。</translation>
    </message>
    <message>
      <source>Accepted proposals</source>
      <translation>接受次数</translation>
    </message>
    <message>
      <source>How many accepted proposals end a chain.</source>
      <translation>接受多少次提议后结束一条链。</translation>
    </message>
    <message>
      <source>Ratio R</source>
      <translation>比率 R</translation>
    </message>
    <message>
      <source>The share of accepted proposals that ends a chain.</source>
      <translation>被接受的提议达到此比例即结束一条链。</translation>
    </message>
    <message>
      <source>Shortest chain</source>
      <translation>最短链长</translation>
    </message>
    <message>
      <source>The proposals to make before the ratio counts.</source>
      <translation>至少提议多少次后才按比率判断。</translation>
    </message>
    <message>
      <source>Generation</source>
      <translation>每代长度</translation>
    </message>
    <message>
      <source>The proposals in one block, over which the length is averaged.</source>
      <translation>每一代的提议次数，回路长度按代取平均。</translation>
    </message>
    <message>
      <source>Threshold</source>
      <translation>阈值</translation>
    </message>
    <message>
      <source>The difference in mean length below which two generations count as alike.</source>
      <translation>两代的平均长度之差小于此值即视为相同。</translation>
    </message>
    <message>
      <source>Temperature below</source>
      <translation>温度低于</translation>
    </message>
    <message>
      <source>Stops at a set temperature, which has to suit the scale of the cities.</source>
      <translation>降到设定温度时停止，该温度须与城市的距离尺度相称。</translation>
    </message>
    <message>
      <source>Temperatures done</source>
      <translation>降温次数达到</translation>
    </message>
    <message>
      <source>Stops after a set number of temperatures.</source>
      <translation>经历设定个数的温度后停止。</translation>
    </message>
    <message>
      <source>Unchanged for</source>
      <translation>连续无变化</translation>
    </message>
    <message>
      <source>Stops when no proposal has changed the length for so many temperatures in a row.</source>
      <translation>连续这么多个温度下都没有提议改变长度时停止。</translation>
    </message>
    <message>
      <source>Escape less likely than</source>
      <translation>逃逸概率低于</translation>
    </message>
    <message>
      <source>Stops at a local optimum f₀ from which even the smallest rise, to f₁, is this unlikely.</source>
      <translation>处于局部最优 f₀，且连最小的上坡（升至 f₁）的概率也低于此值时停止。</translation>
    </message>
    <message>
      <source>Stops at a local optimum f₀ when t is too low to reach f₁, the best of its N neighbours.</source>
      <translation>处于局部最优 f₀，且 t 低到无法到达其 N 个邻域解中最好的 f₁ 时停止。</translation>
    </message>
    <message>
      <source>Relative error below</source>
      <translation>相对误差低于</translation>
    </message>
    <message>
      <source>Stops when further cooling promises little. The ratio is small when hot too, so it counts only once fewer than 20% of proposals are accepted.</source>
      <translation>继续降温收益甚微时停止。该比值在高温时也很小，因此仅在接受率低于 20% 后才生效。</translation>
    </message>
    <message>
      <source>Anneals</source>
      <translation>退火次数</translation>
    </message>
    <message>
      <source>After a stop rule fires, reheat to t₀ and go on from the current tour, keeping the best, until this many anneals are done.</source>
      <translation>触发停止准则后，重新加热至 t₀，从当前回路继续并保留最佳解，直到完成设定的退火次数。</translation>
    </message>
    <message>
      <source>unlimited</source>
      <translation>不限</translation>
    </message>
    <message>
      <source>Closing descent</source>
      <translation>收尾下降</translation>
    </message>
    <message>
      <source>Go back to the best tour and descend at t = 0 until no reversal improves it.</source>
      <translation>回到最佳回路，在 t = 0 下继续下降，直到任何反转都无法改进。</translation>
    </message>
    <message>
      <source>Proposals</source>
      <translation>提议次数</translation>
    </message>
    <message>
      <source>The budget. A fitted schedule stretches over it.</source>
      <translation>计算预算。自适应的降温计划会按它伸缩。</translation>
    </message>
    <message>
      <source>Target length</source>
      <translation>目标长度</translation>
    </message>
    <message>
      <source>Stop at this length.</source>
      <translation>达到此长度时停止。</translation>
    </message>
    <message>
      <source>Stop after this much running time. Pauses do not count.</source>
      <translation>运行这么长时间后停止，暂停不计在内。</translation>
    </message>
    <message>
      <source>Shortest</source>
      <translation>最短</translation>
    </message>
    <message>
      <source>A longer tour is uphill.</source>
      <translation>回路变长为上坡。</translation>
    </message>
    <message>
      <source>Longest</source>
      <translation>最长</translation>
    </message>
    <message>
      <source>A shorter tour is uphill.</source>
      <translation>回路变短为上坡。</translation>
    </message>
    <message>
      <source>Closed tour</source>
      <translation>闭合回路</translation>
    </message>
    <message>
      <source>The salesman returns to the first city.</source>
      <translation>旅行商最终回到出发城市。</translation>
    </message>
    <message>
      <source>Open route</source>
      <translation>开放路线</translation>
    </message>
    <message>
      <source>There is no way back to pay for. Either end can be pinned to a city.</source>
      <translation>不计返程。起点和终点均可固定为某个城市。</translation>
    </message>
    <message>
      <source>File order</source>
      <translation>文件顺序</translation>
    </message>
    <message>
      <source>The cities as they are listed. Beware: some files list them in optimal order.</source>
      <translation>按城市列出的顺序。注意：有些文件本身就按最优顺序排列。</translation>
    </message>
    <message>
      <source>Random</source>
      <translation>随机</translation>
    </message>
    <message>
      <source>A shuffle, which owes nothing to the file.</source>
      <translation>随机打乱，与文件顺序无关。</translation>
    </message>
    <message>
      <source>Nearest neighbour</source>
      <translation>最近邻</translation>
    </message>
    <message>
      <source>From the first city, always go to the nearest one not yet visited.</source>
      <translation>从第一个城市出发，每次前往最近的未访问城市。</translation>
    </message>
    <message>
      <source>Shortest edges</source>
      <translation>最短边贪心</translation>
    </message>
    <message>
      <source>Always add the shortest edge that can still be part of a tour.</source>
      <translation>每次加入仍能构成回路的最短边。</translation>
    </message>
    <message>
      <source>Space-filling curve</source>
      <translation>空间填充曲线</translation>
    </message>
    <message>
      <source>The order in which Hilbert's curve passes the cities: quick at any size.</source>
      <translation>按希尔伯特曲线经过各城市的顺序：任何规模下都很快。</translation>
    </message>
    <message>
      <source>A given tour</source>
      <translation>指定回路</translation>
    </message>
    <message>
      <source>A tour that you supply.</source>
      <translation>由你提供的回路。</translation>
    </message>
    <message>
      <source>Fitted to the size</source>
      <translation>按规模自适应</translation>
    </message>
    <message>
      <source>Random up to 5,000 cities. Larger sets, slow to untangle, begin with the shortest edges.</source>
      <translation>5,000 个城市以内随机生成。规模更大时难以理顺，改用最短边贪心。</translation>
    </message>
    <message>
      <source>Simulated annealing</source>
      <translation>模拟退火</translation>
    </message>
    <message>
      <source>One tour changes, and climbs less as it cools.</source>
      <translation>不断改动一条回路，温度越低，上坡越少。</translation>
    </message>
    <message>
      <source>MAX–MIN ant system</source>
      <translation>最大最小蚂蚁系统</translation>
    </message>
    <message>
      <source>Ants build tours, led by distance and by pheromone. The best of each round lays more pheromone, which stays between two limits. One ant's tour counts as one proposal.</source>
      <translation>蚂蚁依据距离和信息素构造回路。每轮最好的蚂蚁留下更多信息素，信息素保持在上下限之间。一只蚂蚁的回路算一次提议。</translation>
    </message>
    <message>
      <source>Edge assembly</source>
      <translation>边组装</translation>
    </message>
    <message>
      <source>Briefly annealed tours breed by swapping cycles of edges. Of a pair's children, the one that saves most length L for the entropy H that it costs counts as one proposal.</source>
      <translation>短暂退火的回路通过交换边环来繁殖。一对亲本的子代中，相对于损失的熵 H 缩短长度 L 最多的那个，计为一次提议。</translation>
    </message>
    <message>
      <source>Genetic algorithm</source>
      <translation>遗传算法</translation>
    </message>
    <message>
      <source>A population of tours breeds. Fitness F is rescaled in each generation, the best tour always survives, and one child counts as one proposal.</source>
      <translation>由回路组成的种群不断繁衍。适应度 F 每代重新标定，最佳回路总是保留，每个子代计为一次提议。</translation>
    </message>
    <message>
      <source>Tabu search</source>
      <translation>禁忌搜索</translation>
    </message>
    <message>
      <source>It makes the best reversal, even uphill. The dropped edges are then tabu for a while, unless they lead to a new best tour. Each reversal tried counts as one proposal.</source>
      <translation>它总是执行最好的逆转，哪怕是上坡。被去掉的边随后在一段时间内被禁忌，除非能得到新的最佳回路。每尝试一个逆转算一次提议。</translation>
    </message>
    <message>
      <source>Roulette wheel</source>
      <translation>轮盘赌</translation>
    </message>
    <message>
      <source>Deterministic</source>
      <translation>确定性</translation>
    </message>
    <message>
      <source>One-point</source>
      <translation>单点交叉</translation>
    </message>
    <message>
      <source>Order-based</source>
      <translation>基于次序的交叉</translation>
    </message>
    <message>
      <source>Partially mapped</source>
      <translation>部分映射交叉</translation>
    </message>
    <message>
      <source>Reverse</source>
      <translation>反转</translation>
    </message>
    <message>
      <source>Swap</source>
      <translation>交换</translation>
    </message>
    <message>
      <source>Shift</source>
      <translation>移位</translation>
    </message>
    <message>
      <source>Near reversals</source>
      <translation>近邻逆转</translation>
    </message>
    <message>
      <source>Those that join a city to a near one.</source>
      <translation>把城市与近邻相连的逆转。</translation>
    </message>
    <message>
      <source>All reversals</source>
      <translation>全部逆转</translation>
    </message>
    <message>
      <source>The whole 2-opt neighbourhood.</source>
      <translation>整个 2-opt 邻域。</translation>
    </message>
    <message>
      <source>Reverse (2-opt)</source>
      <translation>反转（2-opt）</translation>
    </message>
    <message>
      <source>Reverses the cities between two places in the tour. It undoes a crossing in one step.</source>
      <translation>将回路中两个位置之间的城市反转。一步即可消除一处交叉。</translation>
    </message>
    <message>
      <source>Neighbour</source>
      <translation>近邻</translation>
    </message>
    <message>
      <source>Reversals and 3-opt changes that join near cities. Much the strongest, but it is not symmetric, so it does not sample Boltzmann's law.</source>
      <translation>连接相近城市的反转和 3-opt 改动。效果远胜其他操作，但不对称，因此采样不服从玻尔兹曼分布。</translation>
    </message>
    <message>
      <source>Shift (Or-opt)</source>
      <translation>移位（Or-opt）</translation>
    </message>
    <message>
      <source>Moves a stretch of one to three cities elsewhere, either way round.</source>
      <translation>将连续的一至三个城市移到别处，正向或反向插入。</translation>
    </message>
    <message>
      <source>Two cities trade places. Simple, but it changes four edges and gets stuck early.</source>
      <translation>两个城市互换位置。简单，但会改动四条边，很早就陷入停滞。</translation>
    </message>
    <message>
      <source>Swap four</source>
      <translation>四城市交换</translation>
    </message>
    <message>
      <source>Four cities are dealt out again in a random order, for a larger disturbance.</source>
      <translation>将四个城市随机重排，以产生更大的扰动。</translation>
    </message>
    <message>
      <source>Fitted to the goal</source>
      <translation>按目标自适应</translation>
    </message>
    <message>
      <source>Neighbour moves for the shortest tour, reversals for the longest.</source>
      <translation>求最短回路时用近邻操作，求最长回路时用反转。</translation>
    </message>
    <message>
      <source>Large step</source>
      <translation>大步</translation>
    </message>
    <message>
      <source>A kick that rewires four near edges, and then a deep descent, judged as one proposal. It goes from one local optimum to another.</source>
      <translation>先扰动四条邻近的边，再做深度下降，合起来算一次提议。它从一个局部最优跳到另一个局部最优。</translation>
    </message>
    <message>
      <source>Metropolis</source>
      <translation>Metropolis</translation>
    </message>
    <message>
      <source>A fall always passes. A rise passes more often if it is small, or if the run is hot.</source>
      <translation>下降总是通过。上升越小、温度越高，就越容易通过。</translation>
    </message>
    <message>
      <source>Barker</source>
      <translation>Barker 准则</translation>
    </message>
    <message>
      <source>Even a fall may be refused, and a tie passes half the time. It obeys Boltzmann's law too.</source>
      <translation>下降也可能被拒绝，持平时有一半机会通过。它同样服从玻尔兹曼定律。</translation>
    </message>
    <message>
      <source>Threshold accepting</source>
      <translation>阈值接受</translation>
    </message>
    <message>
      <source>Dueck and Scheuer's rule: every rise up to a threshold passes, and the threshold cools.</source>
      <translation>Dueck 和 Scheuer 的规则：不超过阈值的上升都通过，阈值逐渐降低。</translation>
    </message>
    <message>
      <source>Record-to-record</source>
      <translation>纪录更新法</translation>
    </message>
    <message>
      <source>Dueck's rule: a tour passes if it stays within a margin of the best so far. The margin cools, and a fall always passes.</source>
      <translation>Dueck 的规则：与迄今最佳相差不超过容许量的回路都通过。容许量逐渐降低，下降总是通过。</translation>
    </message>
    <message>
      <source>Late acceptance</source>
      <translation>延迟接受</translation>
    </message>
    <message>
      <source>Burke and Bykov's rule: a tour passes if it is no worse than the present one, or than that of h proposals ago. It takes no notice of the temperature, unless that is 0.</source>
      <translation>Burke 和 Bykov 的规则：不比当前回路差，或不比 h 次提议之前的回路差，就通过。除非温度为 0，它不理会温度。</translation>
    </message>
    <message>
      <source>Fitted to the cities</source>
      <translation>按城市自适应</translation>
    </message>
    <message>
      <source>Just hot enough to melt the tour, going by u, the mean distance from a city to its two nearest. For the longest tour it is the mean rise of a trial walk.</source>
      <translation>温度恰好足以熔化回路，依据是 u，即各城市到最近两个城市的平均距离。求最长回路时，取试探游走的平均上坡幅度。</translation>
    </message>
    <message>
      <source>A given number</source>
      <translation>指定数值</translation>
    </message>
    <message>
      <source>A number of your own. It is a length, so it has to suit the scale of the cities.</source>
      <translation>自行指定数值。它的量纲是长度，须与城市的距离尺度相称。</translation>
    </message>
    <message>
      <source>Range of random tours</source>
      <translation>随机回路的极差</translation>
    </message>
    <message>
      <source>Even the step from the best to the worst of some random tours is likely to be accepted.</source>
      <translation>即使从若干随机回路中最好的一条变到最差的一条，也很可能被接受。</translation>
    </message>
    <message>
      <source>Pairs of random tours</source>
      <translation>成对的随机回路</translation>
    </message>
    <message>
      <source>The typical difference between two random tours is likely to be accepted.</source>
      <translation>两条随机回路之间的典型差值很可能被接受。</translation>
    </message>
    <message>
      <source>Steps of a random walk</source>
      <translation>随机游走的单步变化</translation>
    </message>
    <message>
      <source>The typical change made by one move is likely to be accepted.</source>
      <translation>一次操作带来的典型变化很可能被接受。</translation>
    </message>
    <message>
      <source>Falls and rises of a trial walk</source>
      <translation>试探游走的下坡与上坡</translation>
    </message>
    <message>
      <source>Aims at an acceptance of P₀, from m₁ falls, which always pass, and m₂ rises of mean Δf⁺.</source>
      <translation>以接受率 P₀ 为目标，由 m₁ 次下坡（总被接受）和 m₂ 次平均幅度为 Δf⁺ 的上坡推算。</translation>
    </message>
    <message>
      <source>Heat up by a factor</source>
      <translation>按倍数升温</translation>
    </message>
    <message>
      <source>Starts cold and heats, in sight, until a share P₀ of proposals is accepted.</source>
      <translation>从低温开始加热，过程可见，直到接受率达到 P₀。</translation>
    </message>
    <message>
      <source>Heat up by steps</source>
      <translation>按步长升温</translation>
    </message>
    <message>
      <source>Starts cold and heats by equal steps until a share P₀ of proposals is accepted.</source>
      <translation>从低温开始等步长加热，直到接受率达到 P₀。</translation>
    </message>
    <message>
      <source>Geometric</source>
      <translation>几何降温</translation>
    </message>
    <message>
      <source>The usual choice. It spends equal time on each scale of distance.</source>
      <translation>最常用的选择。在每个距离尺度上花费的时间相同。</translation>
    </message>
    <message>
      <source>Linear</source>
      <translation>线性降温</translation>
    </message>
    <message>
      <source>Equal steps down to zero. It stays hot for long and hurries through the freezing.</source>
      <translation>等步长降到零。高温阶段过长，冻结阶段却一带而过。</translation>
    </message>
    <message>
      <source>Aarts and van Laarhoven</source>
      <translation>Aarts 与 van Laarhoven</translation>
    </message>
    <message>
      <source>Cools slowly while the length varies widely. σ is its standard deviation in the last chain; if that is 0, t falls by a tenth.</source>
      <translation>长度波动大时放慢降温。σ 是上一条链中长度的标准差；若为 0，则 t 降低十分之一。</translation>
    </message>
    <message>
      <source>Logarithmic</source>
      <translation>对数降温</translation>
    </message>
    <message>
      <source>The shape for which annealing provably converges, and far too slow to finish.</source>
      <translation>可证明退火收敛的降温形式，但慢得无法跑完。</translation>
    </message>
    <message>
      <source>Constant</source>
      <translation>恒温</translation>
    </message>
    <message>
      <source>No cooling: watch one temperature, or set it by hand.</source>
      <translation>不降温：观察某一温度，或手动调节。</translation>
    </message>
    <message>
      <source>Your own formula</source>
      <translation>自己的公式</translation>
    </message>
    <message>
      <source>Type the next temperature. Here step counts the temperatures done, steps those planned, and n the cities; sigma and acceptance are measured in the last chain.</source>
      <translation>输入下一个温度。step 是已完成的温度数，steps 是计划的温度数，n 是城市数；sigma 和 acceptance 在上一条链中测得。</translation>
    </message>
    <message>
      <source>Fixed length</source>
      <translation>固定长度</translation>
    </message>
    <message>
      <source>The same number of proposals at every temperature.</source>
      <translation>每个温度下的提议次数相同。</translation>
    </message>
    <message>
      <source>Until enough are accepted</source>
      <translation>直到接受次数足够</translation>
    </message>
    <message>
      <source>Short chains while hot, when the tour changes readily, and long ones when cold.</source>
      <translation>高温时回路易变，链较短；低温时链较长。</translation>
    </message>
    <message>
      <source>Until a ratio is accepted</source>
      <translation>直到接受比率达标</translation>
    </message>
    <message>
      <source>Leaves a temperature early if it accepts readily.</source>
      <translation>某一温度下若提议容易被接受，就提前降温。</translation>
    </message>
    <message>
      <source>Until the mean is steady</source>
      <translation>直到均值稳定</translation>
    </message>
    <message>
      <source>Waits for equilibrium: two successive generations with nearly the same mean length.</source>
      <translation>等待达到平衡：连续两代的平均长度几乎相同。</translation>
    </message>
    <message>
      <source>multiples of n</source>
      <translation>n 的倍数</translation>
    </message>
    <message>
      <source>multiples of n²</source>
      <translation>n² 的倍数</translation>
    </message>
    <message>
      <source>Auto</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>Neighbour moves, with temperatures and budget fitted to the cities</source>
      <translation>近邻操作，温度和预算按城市自适应</translation>
    </message>
    <message>
      <source>Annealing with neighbour moves</source>
      <translation>近邻变换的模拟退火</translation>
    </message>
    <message>
      <source>A good tour soonest: each proposal is a kick and a deep descent</source>
      <translation>最快得到好回路：每次提议是一次扰动加一次深度下降</translation>
    </message>
    <message>
      <source>Large-step annealing</source>
      <translation>大步模拟退火</translation>
    </message>
    <message>
      <source>Textbook</source>
      <translation>教科书</translation>
    </message>
    <message>
      <source>Random reversals, geometric cooling, fixed chains</source>
      <translation>随机反转、几何降温、固定链长</translation>
    </message>
    <message>
      <source>Greedy descent at t = 0, which ends in the first local optimum</source>
      <translation>t = 0 下的贪心下降，止于第一个局部最优</translation>
    </message>
    <message>
      <source>Greedy descent</source>
      <translation>贪心下降</translation>
    </message>
    <message>
      <source>Aarts</source>
      <translation>Aarts</translation>
    </message>
    <message>
      <source>Aarts and van Laarhoven's schedule, which adapts as it goes</source>
      <translation>Aarts 与 van Laarhoven 的降温计划，边运行边调整</translation>
    </message>
    <message>
      <source>Annealing, Aarts's schedule</source>
      <translation>模拟退火（Aarts 进度表）</translation>
    </message>
    <message>
      <source>Not annealing: ants that follow and lay pheromone</source>
      <translation>不是退火：跟随并留下信息素的蚂蚁</translation>
    </message>
    <message>
      <source>The optimum soonest: annealed tours breed until they agree</source>
      <translation>最快得到最优解：退火后的回路不断繁殖，直到一致</translation>
    </message>
    <message>
      <source>Genetic</source>
      <translation>遗传算法</translation>
    </message>
    <message>
      <source>Not annealing: a population of tours, with selection, crossover and mutation</source>
      <translation>并非退火：对回路种群进行选择、交叉和变异</translation>
    </message>
    <message>
      <source>Not annealing: always the best move that is not tabu</source>
      <translation>不是退火：总是走未被禁忌的最好一步</translation>
    </message>
    <message>
      <source>Kang</source>
      <translation>Kang</translation>
    </message>
    <message>
      <source>Kang Lishan's: reversals from t = 280, in chains of 100n</source>
      <translation>康立山的方法：反转操作，从 t = 280 开始，链长 100n</translation>
    </message>
    <message>
      <source>Annealing, Kang's schedule</source>
      <translation>模拟退火（康立山进度表）</translation>
    </message>
    <message>
      <source>Swap once</source>
      <translation>交换（单次）</translation>
    </message>
    <message>
      <source>One swap a temperature, from 2000 down to 0.1</source>
      <translation>每个温度交换一次，从 2000 降到 0.1</translation>
    </message>
    <message>
      <source>Annealing by single swaps</source>
      <translation>单次交换的模拟退火</translation>
    </message>
    <message>
      <source>Swap and reheat</source>
      <translation>交换并重新加热</translation>
    </message>
    <message>
      <source>One swap a temperature, from 10000 down, again and again for 20 s</source>
      <translation>每个温度交换一次，从 10000 开始降温，反复进行 20 秒</translation>
    </message>
    <message>
      <source>Annealing by single swaps, reheated</source>
      <translation>单次交换并回火的模拟退火</translation>
    </message>
    <message>
      <source>the temperature fell below its floor</source>
      <translation>温度已低于下限</translation>
    </message>
    <message>
      <source>the last temperature was done</source>
      <translation>已完成最后一个温度</translation>
    </message>
    <message>
      <source>the length stopped changing</source>
      <translation>长度不再变化</translation>
    </message>
    <message>
      <source>the tour is a local optimum, and too cold to climb out</source>
      <translation>回路已是局部最优，且温度太低，无法跳出</translation>
    </message>
    <message>
      <source>the temperature is too low to reach the next best neighbour</source>
      <translation>温度太低，无法到达次优的邻域解</translation>
    </message>
    <message>
      <source>the estimated relative error became small enough</source>
      <translation>估计的相对误差已足够小</translation>
    </message>
    <message>
      <source>the budget of proposals was used up</source>
      <translation>提议次数已用完</translation>
    </message>
    <message>
      <source>the target length was reached</source>
      <translation>已达到目标长度</translation>
    </message>
    <message>
      <source>the time was up</source>
      <translation>时间已到</translation>
    </message>
    <message>
      <source>it was interrupted</source>
      <translation>运行被中断</translation>
    </message>
    <message>
      <source>the schedule ended, and then no reversal could improve the tour</source>
      <translation>降温计划已结束，且任何反转都无法再改进回路</translation>
    </message>
    <message>
      <source>no move can change this tour</source>
      <translation>没有任何操作能改变此回路</translation>
    </message>
    <message>
      <source>the formula gave no finite temperature</source>
      <translation>公式没有给出有限的温度</translation>
    </message>
    <message>
      <source>the last generation was done</source>
      <translation>最后一代已完成</translation>
    </message>
    <message>
      <source>two populations in a row found nothing better</source>
      <translation>连续两个种群都没有找到更好的回路</translation>
    </message>
    <message>
      <source>the last population was done</source>
      <translation>最后一个种群已结束</translation>
    </message>
    <message>
      <source>Europe</source>
      <translation>欧洲</translation>
    </message>
    <message>
      <source>700 towns and cities, from Lisbon to Moscow</source>
      <translation>从里斯本到莫斯科的 700 个城镇</translation>
    </message>
    <message>
      <source>United States</source>
      <translation>美国</translation>
    </message>
    <message>
      <source>1,000 towns and cities of the contiguous states</source>
      <translation>美国本土的 1,000 个城镇</translation>
    </message>
    <message>
      <source>China</source>
      <translation>中国</translation>
    </message>
    <message>
      <source>The 31 provincial capitals of the mainland</source>
      <translation>中国大陆的 31 个省会、首府和直辖市</translation>
    </message>
    <message>
      <source>World capitals</source>
      <translation>世界首都</translation>
    </message>
    <message>
      <source>The capitals of countries and territories</source>
      <translation>各国首都及各地区首府</translation>
    </message>
    <message>
      <source>Largest cities</source>
      <translation>世界大城市</translation>
    </message>
    <message>
      <source>The 10,000 largest cities on Earth</source>
      <translation>全球最大的 10,000 个城市</translation>
    </message>
    <message>
      <source>China 34</source>
      <translation>中国 34 城市</translation>
    </message>
    <message>
      <source>The classic 34 cities of many courses</source>
      <translation>许多课程采用的经典 34 城市算例</translation>
    </message>
    <message>
      <source>Twenty</source>
      <translation>二十城市</translation>
    </message>
    <message>
      <source>A classic set of 20 lettered cities</source>
      <translation>以字母命名的经典 20 城市算例</translation>
    </message>
    <message>
      <source>Ten</source>
      <translation>十城市</translation>
    </message>
    <message>
      <source>A classic set of 10 lettered cities</source>
      <translation>以字母命名的经典 10 城市算例</translation>
    </message>
    <message>
      <source>Uniform</source>
      <translation>均匀分布</translation>
    </message>
    <message>
      <source>Cities scattered evenly</source>
      <translation>均匀散布的城市</translation>
    </message>
    <message>
      <source>Clusters</source>
      <translation>成簇分布</translation>
    </message>
    <message>
      <source>Towns with open country between them</source>
      <translation>城镇成簇，其间是旷野</translation>
    </message>
    <message>
      <source>Circle</source>
      <translation>圆周</translation>
    </message>
    <message>
      <source>Cities on a circle, where the answer is plain to see</source>
      <translation>城市排在圆周上，答案一目了然</translation>
    </message>
    <message>
      <source>Grid</source>
      <translation>网格</translation>
    </message>
    <message>
      <source>A square lattice, full of ties</source>
      <translation>正方形点阵，等长的解很多</translation>
    </message>
    <message>
      <source>CSV table</source>
      <translation>CSV 表格</translation>
    </message>
    <message>
      <source>GeoJSON</source>
      <translation>GeoJSON</translation>
    </message>
    <message>
      <source>GPX</source>
      <translation>GPX</translation>
    </message>
    <message>
      <source>TSPLIB tour</source>
      <translation>TSPLIB 回路</translation>
    </message>
    <message>
      <source>TSPLIB cities and tour</source>
      <translation>TSPLIB 城市及回路</translation>
    </message>
    <message>
      <source>TSPLIB</source>
      <translation>TSPLIB</translation>
    </message>
    <message>
      <source>How chance and patience find a short tour</source>
      <translation>随机与耐心如何找到一条较短的回路</translation>
    </message>
    <message>
      <source>The class takes about 50 minutes, and its last part is on genetic algorithms. Every picture is a real run or an exact calculation. On a slide of one run, L lets you take it over to answer a question.</source>
      <translation>本课约 50 分钟，最后一部分讲遗传算法。每幅图都是真实的运行或精确的计算。在单次运行的幻灯片上，按 L 可接管运行来回答提问。</translation>
    </message>
    <message>
      <source>Watch</source>
      <translation>观察</translation>
    </message>
    <message>
      <source>The travelling salesman</source>
      <translation>旅行商问题</translation>
    </message>
    <message>
      <source>Visit these {cities} cities, come home, and travel as little as you can.

Which way would you go?</source>
      <translation>走遍这 {cities} 座城市再回到起点，路程越短越好。

你会怎么走？</translation>
    </message>
    <message>
      <source>Let the class trace a tour in the air before you press. People do well on a small map, but cannot say how. We want a method that also works where there is no map to look at.</source>
      <translation>按键之前，先让大家用手比画一条回路。人在小地图上做得不错，却说不出方法。我们要的方法，在没有地图可看时也得管用。</translation>
    </message>
    <message>
      <source>A **tour** is an order of the cities.

We start from a random one, whose length $f$ is {length}.</source>
      <translation>**回路**就是城市的一种排列。

我们从随机的一条开始，它的长度 $f$ 为 {length}。</translation>
    </message>
    <message>
      <source>This one is {best} long. It is one of {tours} tours.

How do you find it without trying them all?</source>
      <translation>这一条长 {best}，是 {tours} 条回路之一。

不逐一尝试，怎样才能找到它？</translation>
    </message>
    <message>
      <source>Too many to try</source>
      <translation>多到无法穷举</translation>
    </message>
    <message>
      <source>Of $n$ cities, fix the first and order the rest. Each tour then comes twice, once in each direction.

$$\frac{(n-1)!}{2}$$

---

| cities | tours |
|--:|--:|
| 5 | 12 |
| 10 | 181,440 |
| 20 | $6.1 \times 10^{16}$ |</source>
      <translation>共 $n$ 座城市，固定第一座，排列其余城市。每条回路正反各出现一次。

$$\frac{(n-1)!}{2}$$

---

| 城市数 | 回路数 |
|--:|--:|
| 5 | 12 |
| 10 | 181,440 |
| 20 | $6.1 \times 10^{16}$ |</translation>
    </message>
    <message>
      <source>There are n − 1 choices for the second city, n − 2 for the third, and so on. Halving assumes that a road is as long in one direction as in the other. Remember the 12: we will draw them all later.</source>
      <translation>第二座城市有 n − 1 种选择，第三座有 n − 2 种，依此类推。除以 2 的前提是往返距离相同。请记住 12 这个数，后面会把它们全部画出来。</translation>
    </message>
    <message>
      <source>How long would it take?</source>
      <translation>需要多久？</translation>
    </message>
    <message>
      <source>A computer tries a billion tours a second.
How long does it need for 20 cities?</source>
      <translation>一台计算机每秒尝试十亿条回路。
20 座城市需要多久？</translation>
    </message>
    <message>
      <source>Take a few guesses first. Each further city multiplies the work, so a faster computer hardly helps. Exact solvers do far better than trying all tours, but they too have no guarantee of being quick.</source>
      <translation>先让大家猜一猜。每多一座城市，工作量就成倍增长，更快的计算机也无济于事。精确算法比穷举好得多，但同样不能保证很快。</translation>
    </message>
    <message>
      <source>About **two years**.
For 25 cities, about ten million years.</source>
      <translation>大约**两年**。
25 座城市则约需一千万年。</translation>
    </message>
    <message>
      <source>A small change</source>
      <translation>一次小改动</translation>
    </message>
    <message>
      <source>Take any tour, and try to improve it a little.

Our **move** picks a stretch of the tour, and travels it backwards. A move that shortens the tour goes **downhill**.</source>
      <translation>任取一条回路，试着把它改进一点。

我们的**移动**是选出一段路，把它倒过来走。能缩短回路的移动叫**下坡**。</translation>
    </message>
    <message>
      <source>The blue stretch keeps all its edges, and only its direction turns. The dashed edges go, and the solid ones come. Let the class add up the four lengths. This is why a move costs the same few operations to judge, however many cities there are.</source>
      <translation>蓝色路段的边全部保留，只是方向反转。虚线的边被去掉，实线的边被加入。请大家把四个长度加一加。正因如此，无论城市多少，评估一次移动都只需几步运算。</translation>
    </message>
    <message>
      <source>Only two edges change, so the change of length $\Delta$ is a sum of four numbers.</source>
      <translation>只有两条边改变，所以长度的变化 $\Delta$ 只是四个数之和。</translation>
    </message>
    <message>
      <source>Greed gets stuck</source>
      <translation>贪心会卡住</translation>
    </message>
    <message>
      <source>The obvious way: try random moves, and keep only those that go downhill. This is **descent**.</source>
      <translation>最直接的办法：随机尝试移动，只保留下坡的。这就是**下降法**。</translation>
    </message>
    <message>
      <source>Descent is quick, and it undoes every crossing. Ask whether anyone can see an improvement, and then whether that proves there is none.</source>
      <translation>下降法很快，而且能消除所有交叉。问问大家能否看出改进之处，再问：看不出是否就证明没有？</translation>
    </message>
    <message>
      <source>Stuck at {best}: none of the {neighbours} possible reversals helps. This is a **local optimum**.</source>
      <translation>卡在 {best}：{neighbours} 种反转没有一种能改进。这就是**局部最优**。</translation>
    </message>
    <message>
      <source>Yet a shorter tour exists</source>
      <translation>然而还有更短的回路</translation>
    </message>
    <message>
      <source>They differ in the bright edges. No single move towards the shorter tour helps: the way there first leads **uphill**, through longer tours.</source>
      <translation>两者的差别在高亮的边上。朝更短回路的任何单步移动都没有好处：通往那里的路先得**上坡**，经过更长的回路。</translation>
    </message>
    <message>
      <source>Point at one region where the two differ. Several edges would have to change at once. So a method that never accepts a longer tour cannot get from the left to the right.</source>
      <translation>指出两者不同的一个区域：必须同时改变好几条边。因此，从不接受更长回路的方法无法从左图走到右图。</translation>
    </message>
    <message>
      <source>Stuck</source>
      <translation>卡住的回路</translation>
    </message>
    <message>
      <source>Shorter</source>
      <translation>更短的回路</translation>
    </message>
    <message>
      <source>Landscape</source>
      <translation>能量地形</translation>
    </message>
    <message>
      <source>A landscape of tours</source>
      <translation>回路的地形</translation>
    </message>
    <message>
      <source>Think of tours as places, of moves as steps, and of length as height. Each dot is a walker.</source>
      <translation>把回路看作地点，把移动看作迈步，把长度看作高度。每个点是一个游走者。</translation>
    </message>
    <message>
      <source>The real landscape has a great many directions and valleys, and this sketch has one direction and two valleys. Ask what a walker would have to do to reach the deeper valley, and why always climbing is no answer either.</source>
      <translation>真实的地形有极多的方向和山谷，这幅草图只有一个方向、两个山谷。问问大家：要到达更深的山谷该怎么做？为什么总是上坡也不行？</translation>
    </message>
    <message>
      <source>Whoever only goes down stays in the first valley, however deep the next one is.</source>
      <translation>只肯下坡的人会留在第一个山谷，无论下一个山谷有多深。</translation>
    </message>
    <message>
      <source>Crystal</source>
      <translation>晶体</translation>
    </message>
    <message>
      <source>An idea from metalwork</source>
      <translation>来自冶金的灵感</translation>
    </message>
    <message>
      <source>In hot metal, atoms wander.

Their energy would be lowest in a perfect crystal. Orange ones are out of place.</source>
      <translation>在炽热的金属里，原子四处游走。

排成完美晶体时，它们的能量最低。橙色的原子不在正确的位置上。</translation>
    </message>
    <message>
      <source>An atom is blue when its six neighbours make a regular hexagon. The grey ones are the mould. A quench is descent: every step lowers the energy, and the defects stay. Slow cooling leaves time to undo them.</source>
      <translation>六个邻居构成正六边形的原子显示为蓝色，灰色的是模具。淬火就是下降法：每一步都降低能量，缺陷便留了下来。缓慢冷却则留出了消除缺陷的时间。</translation>
    </message>
    <message>
      <source>Cool it suddenly, a **quench**, and each atom settles where it happens to be.

{defects} are stuck out of place: a local optimum, as after descent.</source>
      <translation>骤然冷却，即**淬火**之后，每个原子就近停下。

有 {defects} 个卡在错误的位置：和下降法一样，这是局部最优。</translation>
    </message>
    <message>
      <source>Melt it again, and this time cool it slowly.</source>
      <translation>再把它熔化，这一次缓慢冷却。</translation>
    </message>
    <message>
      <source>Slow cooling gave the atoms time to climb out of bad places. Still out of place: {defects}.

Smiths call this **annealing**.</source>
      <translation>缓慢冷却让原子有时间爬出糟糕的位置。仍然错位的原子数：{defects}。

铁匠把这叫做**退火**。</translation>
    </message>
    <message>
      <source>The same idea, for tours</source>
      <translation>同样的思路，用于回路</translation>
    </message>
    <message>
      <source>| in metal | in our problem |
|---|---|
| a state of the atoms | a tour |
| its energy | its length $f$ |
| a thermal jiggle | a **proposal**: a random move |
| the crystal, or ground state | the shortest tour |
| temperature | a number $t$: how readily we go uphill |</source>
      <translation>| 金属中 | 我们的问题中 |
|---|---|
| 原子的一种状态 | 一条回路 |
| 它的能量 | 它的长度 $f$ |
| 热运动 | **提议**：一次随机移动 |
| 晶体，即基态 | 最短回路 |
| 温度 | 一个数 $t$：多大程度上愿意上坡 |</translation>
    </message>
    <message>
      <source>Nothing in the right column is special to tours. Any problem with solutions, a cost and a small move will do. The temperature is only a control that we set, and it has the same unit as the cost.</source>
      <translation>右栏没有任何内容是回路特有的。任何有解、有代价、有小移动的问题都适用。温度只是我们设定的控制量，单位与代价相同。</translation>
    </message>
    <message>
      <source>Heat crosses ridges</source>
      <translation>加热才能翻越山脊</translation>
    </message>
    <message>
      <source>Think of length as height. The **temperature** $t$ says how readily these walkers climb.</source>
      <translation>把长度看作高度。**温度** $t$ 表示这些游走者有多愿意爬坡。</translation>
    </message>
    <message>
      <source>No walker knows where the deep valley is. It is only harder to leave than the shallow one, so as it cools, more come in than go out. Some are still left behind: annealing promises nothing in a finite time.</source>
      <translation>没有哪个游走者知道深谷在哪里。它只是比浅谷更难离开，所以降温时进来的多、出去的少。仍有一些留在后面：在有限时间内，退火不作任何保证。</translation>
    </message>
    <message>
      <source>Cold, they stay in the first valley, like greedy descent.</source>
      <translation>很冷时，它们和贪心下降一样留在第一个山谷。</translation>
    </message>
    <message>
      <source>Warmed, they sometimes climb, and so cross the ridge.</source>
      <translation>加热后，它们有时会爬坡，于是翻过了山脊。</translation>
    </message>
    <message>
      <source>Cooled slowly, {share} of them settle in the deepest valley.</source>
      <translation>缓慢冷却后，{share} 的游走者落入最深的山谷。</translation>
    </message>
    <message>
      <source>Metropolis's rule</source>
      <translation>Metropolis 准则</translation>
    </message>
    <message>
      <source>Propose a random move. It would change the length by $\Delta$.

+ If $\Delta \le 0$, accept it.
+ If $\Delta &gt; 0$, accept it with probability $P = e^{-\Delta/t}$.
+ To decide, draw a random $r$ from 0 to 1, and accept if $r &lt; P$.
+ To seek a maximum, turn the sign of $\Delta$.</source>
      <translation>提议一次随机移动，它会使长度改变 $\Delta$。

+ 若 $\Delta \le 0$，接受。
+ 若 $\Delta &gt; 0$，以概率 $P = e^{-\Delta/t}$ 接受。
+ 做法：抽取 0 到 1 之间的随机数 $r$，若 $r &lt; P$ 则接受。
+ 若求最大值，把 $\Delta$ 变号即可。</translation>
    </message>
    <message>
      <source>Small rises pass more often than large ones, and all pass more often when it is hot. Physics writes kt for t, with Boltzmann's constant k. We are free to choose our units, so k is 1.</source>
      <translation>小的上升比大的更容易通过，温度越高越容易通过。物理学中写作 kt，k 是玻尔兹曼常数。我们可以自选单位，所以取 k 为 1。</translation>
    </message>
    <message>
      <source>Two decisions</source>
      <translation>两次抉择</translation>
    </message>
    <message>
      <source>A shorter tour is always accepted.

A longer one passes with probability $P = e^{-\Delta/t}$.

New edges glow, and lasting ones turn to ice.</source>
      <translation>更短的回路总被接受。

更长的回路以概率 $P = e^{-\Delta/t}$ 通过。

新的边发红，持久的边变成冰蓝色。</translation>
    </message>
    <message>
      <source>Go slowly here: these five steps are the whole method. Before the random number shows, ask the class to bet. On the curve, the dot is P and the orange line is r, and the move passes if the dot lies above the line. Most proposals end like the second.</source>
      <translation>这里要讲慢些：这五步就是方法的全部。随机数出现之前，请大家猜结果。曲线上圆点是 P，橙线是 r，点在线上方则通过。大多数提议的结局和第二次一样。</translation>
    </message>
    <message>
      <source>This move is uphill, so chance decides.</source>
      <translation>这次移动是上坡，由随机数决定。</translation>
    </message>
    <message>
      <source>Another move is uphill too.</source>
      <translation>另一次移动也是上坡。</translation>
    </message>
    <message>
      <source>The same rise</source>
      <translation>同样的上升</translation>
    </message>
    <message>
      <source>A move adds $\Delta = 100$.
How likely is it when hot? When cold?</source>
      <translation>一次移动使长度增加 $\Delta = 100$。
高温和低温时，它通过的概率各是多少？</translation>
    </message>
    <message>
      <source>Only the ratio of Δ to t matters. So t is the size of rise that passes about one time in three, and a good temperature depends on the scale of the map.</source>
      <translation>起作用的只是 Δ 与 t 之比。所以 t 就是大约三次能通过一次的上升幅度，合适的温度取决于地图的尺度。</translation>
    </message>
    <message>
      <source>| $t$ | 1,000 | 100 | 10 |
|---|--:|--:|--:|
| $e^{-\Delta/t}$ | 90% | 37% | 0.005% |</source>
      <translation>| $t$ | 1,000 | 100 | 10 |
|---|--:|--:|--:|
| $e^{-\Delta/t}$ | 90% | 37% | 0.005% |</translation>
    </message>
    <message>
      <source>Hot, warm and cold</source>
      <translation>高温、适中与低温</translation>
    </message>
    <message>
      <source>The same cities and the same start, at three fixed temperatures.</source>
      <translation>相同的城市、相同的起点，三个固定的温度。</translation>
    </message>
    <message>
      <source>Hot explores but keeps nothing, and cold keeps everything but cannot explore. We do not know the best temperature beforehand, and large features need more heat than small ones. So we pass through them all.</source>
      <translation>高温能探索却留不住，低温留得住却不能探索。我们事先不知道最佳温度，而且大结构比小细节需要更高的温度。所以干脆把各个温度都走一遍。</translation>
    </message>
    <message>
      <source>Hot accepts too much, and stays tangled. Cold is stuck at once. Warm gets further than either, but slowly.</source>
      <translation>高温接受得太多，始终一团乱。低温立刻卡住。适中的温度比两者都走得远，只是很慢。</translation>
    </message>
    <message>
      <source>Hot</source>
      <translation>高温</translation>
    </message>
    <message>
      <source>Warm</source>
      <translation>适中</translation>
    </message>
    <message>
      <source>Cold</source>
      <translation>低温</translation>
    </message>
    <message>
      <source>The whole algorithm</source>
      <translation>完整的算法</translation>
    </message>
    <message>
      <source>Two loops. The tour is $s$, and $r$ is a new random number each time.</source>
      <translation>两层循环。$s$ 是回路，$r$ 每次都是新的随机数。</translation>
    </message>
    <message>
      <source>Read each line aloud as it lights up, and press P to pause. Real chains are thousands of proposals long. Four choices are left open: the first temperature, the cooling, the chain's length and when to stop. We come back to each.</source>
      <translation>每亮一行就读一行，按 P 可暂停。实际的链长达数千次提议。还有四件事待定：初始温度、降温方式、链长和何时停止。稍后逐一讨论。</translation>
    </message>
    <message>
      <source>The inner loop made $L = 3$ proposals at one temperature: a **chain**. Then the outer loop cooled, with $\alpha = 0.95$.</source>
      <translation>内层循环在同一温度下提议了 $L = 3$ 次，这叫一条**链**。随后外层循环以 $\alpha = 0.95$ 降温。</translation>
    </message>
    <message>
      <source>After {proposals} proposals it is cold, and the tour is {length} long.</source>
      <translation>经过 {proposals} 次提议，温度已经很低，回路长 {length}。</translation>
    </message>
    <message>
      <source>A full anneal</source>
      <translation>一次完整的退火</translation>
    </message>
    <message>
      <source>So begin hot, and cool slowly. Here are {cities} cities.</source>
      <translation>所以要从高温开始，缓慢降温。这里有 {cities} 座城市。</translation>
    </message>
    <message>
      <source>Follow the three plots: the temperature falls, the length follows it, and ever fewer proposals pass. With so many cities, this run proposes only moves between near ones. For a surprise, press L at the end and R to reheat.</source>
      <translation>请看三幅曲线：温度下降，长度随之下降，通过的提议越来越少。城市很多，所以这次运行只在邻近城市之间提议移动。想来点意外，可在结束时按 L，再按 R 重新加热。</translation>
    </message>
    <message>
      <source>Molten: {accepted} of proposals are accepted, and few edges last.</source>
      <translation>熔融：{accepted} 的提议被接受，很少有边能持久。</translation>
    </message>
    <message>
      <source>Freezing: only {accepted} pass. Most edges have set, and the rest still flicker.</source>
      <translation>凝固中：只有 {accepted} 通过。多数边已定形，其余仍在闪烁。</translation>
    </message>
    <message>
      <source>Frozen: {best}, after {proposals} proposals.</source>
      <translation>冻结：经过 {proposals} 次提议，长度为 {best}。</translation>
    </message>
    <message>
      <source>Why it works: Boltzmann's law</source>
      <translation>为何有效：玻尔兹曼分布</translation>
    </message>
    <message>
      <source>Stay at one temperature for long enough. The share of the time spent on a tour $s$ is then

$$\pi(s) = \frac{e^{-f(s)/t}}{Z}$$

where $Z$ makes the shares add up to 1.

+ A shorter tour is always likelier than a longer one.
+ As $t \to \infty$, all tours become alike.
+ As $t \to 0$, only the shortest remain.</source>
      <translation>在同一温度下停留足够久，花在回路 $s$ 上的时间比例就是

$$\pi(s) = \frac{e^{-f(s)/t}}{Z}$$

其中 $Z$ 使各比例之和为 1。

+ 较短的回路总比较长的更可能出现。
+ 当 $t \to \infty$，所有回路机会均等。
+ 当 $t \to 0$，只剩下最短的回路。</translation>
    </message>
    <message>
      <source>The algorithm never needs Z, since the ratio of two shares is exp(−Δ/t). That ratio is exactly Metropolis's probability.</source>
      <translation>算法用不到 Z，因为两个比例之比是 exp(−Δ/t)，而这正是 Metropolis 的接受概率。</translation>
    </message>
    <message>
      <source>Boltzmann</source>
      <translation>玻尔兹曼</translation>
    </message>
    <message>
      <source>The law, checked</source>
      <translation>检验玻尔兹曼分布</translation>
    </message>
    <message>
      <source>With {cities} cities we can list all {tours} tours, and work the law out exactly. That is the line.</source>
      <translation>{cities} 座城市的 {tours} 条回路可以全部列出，从而精确算出这个分布，即图中的线。</translation>
    </message>
    <message>
      <source>The hump is not at the shortest tour, although that is always the likeliest single tour: there are just far more long ones. Cooling tilts the balance. The derivative of a tour's share by t has the sign of f − ⟨f⟩.</source>
      <translation>最短回路始终是概率最大的单条回路，但峰却不在那里，因为长回路的数量多得多。降温会改变这个平衡。一条回路的概率对 t 的导数与 f − ⟨f⟩ 同号。</translation>
    </message>
    <message>
      <source>The bars count a real run. On this tiny map $t$ = {temperature} is very hot, so all tours are about equally likely. Most are long.</source>
      <translation>柱子统计的是一次真实运行。在这幅小地图上 $t$ = {temperature} 已经很热，各回路的机会大致相同，而多数回路都很长。</translation>
    </message>
    <message>
      <source>With each further bit of cooling, tours below the mean $\langle f \rangle$ gain and those above it lose. So the mean falls.</source>
      <translation>每再降一点温，低于均值 $\langle f \rangle$ 的回路概率增大，高于它的减小，于是均值下降。</translation>
    </message>
    <message>
      <source>Cold: the shortest tour alone gets {share} of the time.</source>
      <translation>低温时：仅最短的那条回路就占了 {share} 的时间。</translation>
    </message>
    <message>
      <source>Freezing</source>
      <translation>冻结</translation>
    </message>
    <message>
      <source>The **heat capacity** says how much length each degree of cooling takes off. Here is one whole run, from hot to cold.</source>
      <translation>**热容**表示每降一度能缩短多少长度。这是一次从高温到低温的完整运行。</translation>
    </message>
    <message>
      <source>The heat capacity is the slope of the mean length against t itself, which the log scale distorts. It equals the variance of the length divided by t². The thin bars are its errors: the broad hump is real, and the small bumps on it are noise.</source>
      <translation>热容是平均长度对 t 本身的斜率（对数刻度会使它失真），等于长度的方差除以 t²。细线是误差范围：宽阔的峰是真实的，峰上的小起伏只是噪声。</translation>
    </message>
    <message>
      <source>It is highest around $t$ = {temperature}, where the tour takes its shape. This is no time to hurry.</source>
      <translation>它在 $t$ = {temperature} 附近最高，回路正在此时成形，切不可着急。</translation>
    </message>
    <message>
      <source>By $t$ = {temperature} it has died away, and further cooling gains little.</source>
      <translation>到 $t$ = {temperature} 时它已所剩无几，继续降温收获很小。</translation>
    </message>
    <message>
      <source>Annealing is a Markov chain</source>
      <translation>退火是一条马尔可夫链</translation>
    </message>
    <message>
      <source>The next tour depends only on the present one. The chance of a step from tour $i$ to tour $j$ is

$$P_{ij} = G_{ij} \cdot A_{ij}$$

+ $G_{ij}$: the chance that $j$ is **generated** from $i$.
+ $A_{ij}$: the chance that it is **accepted**, by Metropolis's rule.
+ What is refused stays at $i$.</source>
      <translation>下一条回路只取决于当前这一条。从回路 $i$ 走到回路 $j$ 的概率是

$$P_{ij} = G_{ij} \cdot A_{ij}$$

+ $G_{ij}$：由 $i$ **产生** $j$ 的概率。
+ $A_{ij}$：按 Metropolis 准则**接受**它的概率。
+ 被拒绝时留在 $i$。</translation>
    </message>
    <message>
      <source>The formula holds where j differs from i, and the diagonal takes what is left of each row. With five cities each tour has five neighbours, so G is 1/5 or 0.</source>
      <translation>此式适用于 j 不等于 i 的情形，对角线取每行剩余的概率。五座城市时每条回路有五个邻居，所以 G 为 1/5 或 0。</translation>
    </message>
    <message>
      <source>Markov chain</source>
      <translation>马尔可夫链</translation>
    </message>
    <message>
      <source>Probability flows</source>
      <translation>概率在流动</translation>
    </message>
    <message>
      <source>Here are all 12 tours of five cities, from the shortest on. A line joins two that differ by one reversal. We start on the longest.</source>
      <translation>这是五座城市的全部 12 条回路，按从短到长编号。相差一次反转的两条之间有连线。我们从最长的一条出发。</translation>
    </message>
    <message>
      <source>This is an exact calculation, and not one run. In the matrix, a stronger green is a likelier step. Below the diagonal are the steps downhill, which all have 1/5. Above it the steps uphill are fainter, and the diagonal holds the refusals.</source>
      <translation>这是精确计算，而不是某一次运行。矩阵中绿色越浓，这一步的概率越大。对角线下方是下坡，概率都是 1/5；上方是上坡，颜色较淡；对角线则是被拒绝的部分。</translation>
    </message>
    <message>
      <source>Orange is the chance of being on each tour. Every step spreads it along the lines, and more readily downhill.</source>
      <translation>橙色表示处于各条回路的概率。每一步都让它沿连线扩散，下坡方向更容易。</translation>
    </message>
    <message>
      <source>After {steps} steps the bars have met the lines: Boltzmann's law. The flows now cancel, so it is **stationary**.</source>
      <translation>{steps} 步之后，柱子与横线重合：这就是玻尔兹曼分布。各方向的流动相互抵消，所以它是**平稳**的。</translation>
    </message>
    <message>
      <source>The start is forgotten</source>
      <translation>起点会被遗忘</translation>
    </message>
    <message>
      <source>Now start from tour 6.</source>
      <translation>现在从 6 号回路出发。</translation>
    </message>
    <message>
      <source>Annealing is this picture again and again: settle, cool a little, and settle again. Each chain starts near its goal, because the last law was nearly the same.</source>
      <translation>退火就是这幅图的反复上演：达到平衡，稍微降温，再达到平衡。上一个分布与新的相差无几，所以每条链一开始就离目标很近。</translation>
    </message>
    <message>
      <source>It ends on the same law. So, given enough time, it does not matter where annealing begins.</source>
      <translation>最终得到同一个分布。所以只要时间足够，退火从哪里开始并不重要。</translation>
    </message>
    <message>
      <source>Cool it, and probability flows on towards the new law. The shortest tour now has {share}.</source>
      <translation>降温后，概率继续流向新的分布。最短回路现在占 {share}。</translation>
    </message>
    <message>
      <source>What the move must offer</source>
      <translation>移动必须满足什么</translation>
    </message>
    <message>
      <source>- **Connected:** some moves lead from any tour to any other.

+ **Mutual:** a move is proposed as often as its way back, $G_{ij} = G_{ji}$.

---

Then each flow cancels its opposite, and the law is stationary:

$$\pi_i P_{ij} = \pi_j P_{ji}$$</source>
      <translation>- **连通**：从任一回路出发，经若干次移动都能到达任一其他回路。

+ **对称**：一次移动与它的逆移动被提议的概率相同，$G_{ij} = G_{ji}$。

---

于是每一股流动都与反向的抵消，分布便是平稳的：

$$\pi_i P_{ij} = \pi_j P_{ji}$$</translation>
    </message>
    <message>
      <source>This is called detailed balance. To check it, let j be the longer tour: the left side has the factor exp(−Δ/t) from acceptance, and the right side has it from the law. Without connection, the start would decide which tours can be reached at all.</source>
      <translation>这叫细致平衡。验证时设 j 较长：左边的因子 exp(−Δ/t) 来自接受概率，右边的来自分布本身。若不连通，起点就决定了哪些回路根本无法到达。</translation>
    </message>
    <message>
      <source>Choice 1: the first temperature</source>
      <translation>选择一：初始温度</translation>
    </message>
    <message>
      <source>Ask that most moves pass at first, say $P_0 = 80\%$.

+ **By the spread** of some random tours' lengths: $t_0 = (f_{\max} - f_{\min}) / \ln(1/P_0)$
+ **By trial moves,** from their mean rise: $t_0 = \bar{\Delta} / \ln(1/P_0)$
+ **By heating:** start cold, and heat until that share passes.</source>
      <translation>要求一开始多数移动都能通过，比如 $P_0 = 80\%$。

+ 按若干随机回路的**长度范围**：$t_0 = (f_{\max} - f_{\min}) / \ln(1/P_0)$
+ 按**试探移动**的平均上升量：$t_0 = \bar{\Delta} / \ln(1/P_0)$
+ 靠**升温**：从低温开始加热，直到通过的比例达标。</translation>
    </message>
    <message>
      <source>The first two solve exp(−Δ/t) = P₀ for t, each with its own idea of a typical Δ. The first is the most cautious, and so the hottest. All three free us from guessing the scale of the map.</source>
      <translation>前两种都是由 exp(−Δ/t) = P₀ 解出 t，只是对典型的 Δ 各有取法。第一种最保守，温度也最高。三种方法都让我们不必猜测地图的尺度。</translation>
    </message>
    <message>
      <source>Too cold, right and too hot</source>
      <translation>太冷、合适与太热</translation>
    </message>
    <message>
      <source>Three first temperatures, with the same cooling and the same number of proposals.</source>
      <translation>三个初始温度，降温方式和提议次数都相同。</translation>
    </message>
    <message>
      <source>The two mistakes differ. A start that is too hot only wastes time, and a longer run would mend it. A start that is too cold is stuck for good. When in doubt, start hotter.</source>
      <translation>两种错误性质不同。起点太热只是浪费时间，多跑一会儿就能弥补；起点太冷则永远卡住。拿不准时，宁可热一些。</translation>
    </message>
    <message>
      <source>Too cold is only a quench. Too hot spends its time on tangles, and has none left to freeze.</source>
      <translation>太冷就只是淬火。太热则把时间耗在乱麻上，来不及凝固。</translation>
    </message>
    <message>
      <source>Too cold</source>
      <translation>太冷</translation>
    </message>
    <message>
      <source>Right</source>
      <translation>合适</translation>
    </message>
    <message>
      <source>Too hot</source>
      <translation>太热</translation>
    </message>
    <message>
      <source>Choice 2: how to cool</source>
      <translation>选择二：如何降温</translation>
    </message>
    <message>
      <source>| rule | after each chain |
|---|---|
| geometric | $t \leftarrow \alpha t$ |
| linear | $t \leftarrow t - d$ |
| by the spread $\sigma$ of lengths | $t \leftarrow t / (1 + t \ln(1+\delta) / 3\sigma)$ |
| logarithmic, in step $k$ | $t = c / \ln(k + 2)$ |

---

Here $\alpha$, $d$, $\delta$ and $c$ are ours to choose. With $c$ large enough, the last is proved to reach the optimum. But it can take longer than trying all tours.</source>
      <translation>| 规则 | 每条链之后 |
|---|---|
| 几何降温 | $t \leftarrow \alpha t$ |
| 线性降温 | $t \leftarrow t - d$ |
| 按长度的标准差 $\sigma$ | $t \leftarrow t / (1 + t \ln(1+\delta) / 3\sigma)$ |
| 对数降温，第 $k$ 步 | $t = c / \ln(k + 2)$ |

---

其中 $\alpha$、$d$、$\delta$、$c$ 由我们选定。只要 $c$ 足够大，最后一种可证明能达到最优，但耗时可能比穷举还长。</translation>
    </message>
    <message>
      <source>Geometric cooling, with α from 0.8 to 0.99, is the usual choice. The third rule is Aarts and van Laarhoven's: it takes small steps where the length varies widely. The logarithm needs the square of the steps so far to halve t once more.</source>
      <translation>几何降温最常用，α 取 0.8 到 0.99。第三种是 Aarts 与 van Laarhoven 的规则：长度波动大的地方步子小。对数降温要让 t 再减半，步数须变为原来的平方。</translation>
    </message>
    <message>
      <source>Four schedules race</source>
      <translation>四种降温方式赛跑</translation>
    </message>
    <message>
      <source>All start equally hot, and may make {budget} proposals.</source>
      <translation>初始温度相同，各可提议 {budget} 次。</translation>
    </message>
    <message>
      <source>The left plot shows the schedules. Linear cooling stays hot for long, and then hurries through the freezing. The first three end close together, and one run cannot rank them.</source>
      <translation>左图是各降温曲线。线性降温长时间停在高温，随后匆匆穿过凝固区。前三种的结果很接近，单次运行不足以排出名次。</translation>
    </message>
    <message>
      <source>The one with the proof comes last: it is still hot when the time is up.</source>
      <translation>有收敛证明的那一种排在最后：时间用完时它还很热。</translation>
    </message>
    <message>
      <source>By spread</source>
      <translation>按标准差</translation>
    </message>
    <message>
      <source>Choice 3: how long to stay</source>
      <translation>选择三：每个温度停多久</translation>
    </message>
    <message>
      <source>A chain should last until it is near Boltzmann's law: in **equilibrium**.

+ **Fixed:** $L$ proposals, such as $100n$.
+ **By accepted moves:** until enough have passed.
+ **By ratio:** leave early while many pass.
+ **Until steady:** until the mean length stops changing.</source>
      <translation>一条链应持续到接近玻尔兹曼分布，即达到**平衡**。

+ **固定**：$L$ 次提议，例如 $100n$。
+ **按接受次数**：直到通过的次数足够多。
+ **按接受率**：通过得多时提前离开。
+ **直到稳定**：直到平均长度不再变化。</translation>
    </message>
    <message>
      <source>Hot chains settle quickly, since nearly every proposal moves them. Cold chains hardly move, so the last three rules spend more proposals there. Each needs a cap, or a frozen chain would never end.</source>
      <translation>高温下几乎每次提议都能移动，链很快平衡；低温下几乎不动，所以后三种规则在低温花更多提议。每种都需要上限，否则冻结的链永远不会结束。</translation>
    </message>
    <message>
      <source>Short and long chains</source>
      <translation>短链与长链</translation>
    </message>
    <message>
      <source>The same 35 temperatures, with $n$ proposals at each, or with $300n$.</source>
      <translation>同样的 35 个温度，每个温度提议 $n$ 次，或 $300n$ 次。</translation>
    </message>
    <message>
      <source>The plot shows the length against the temperature, which falls from left to right. The long chains stay near equilibrium, and the short ones lag above them. What counts is the number of proposals while the tour freezes, so a shorter chain needs an α nearer to 1.</source>
      <translation>图中是长度随温度的变化，温度从左到右降低。长链始终接近平衡，短链则滞后在上方。关键是回路凝固期间的提议总数，所以链越短，α 就得越接近 1。</translation>
    </message>
    <message>
      <source>Long chains stay near equilibrium. Short ones lag above it, and freeze the tour half made.</source>
      <translation>长链始终接近平衡；短链滞后在上方，把回路冻在半成品状态。</translation>
    </message>
    <message>
      <source>Short chains</source>
      <translation>短链</translation>
    </message>
    <message>
      <source>Long chains</source>
      <translation>长链</translation>
    </message>
    <message>
      <source>Choice 4: when to stop</source>
      <translation>选择四：何时停止</translation>
    </message>
    <message>
      <source>| rule | stop when |
|---|---|
| cold enough | $t$ is below a floor |
| temperatures done | a set number of chains is over |
| no change | the length has stood still for some chains |
| trapped | even the smallest rise is unlikely to pass |
| colder than the gap | $t$ is small beside the step to the next best tour |
| relative error | the length varies too little to promise more |</source>
      <translation>| 规则 | 何时停止 |
|---|---|
| 足够冷 | $t$ 低于下限 |
| 降温次数 | 已完成规定条数的链 |
| 无变化 | 长度连续几条链不变 |
| 陷入局部最优 | 连最小的上升也难以通过 |
| 低于能隙 | $t$ 远小于与次优回路之差 |
| 相对误差 | 长度波动太小，已无改进余地 |</translation>
    </message>
    <message>
      <source>The first two rules are simple, and their cost is known beforehand, but they must suit the cities. The other four adapt to the run. Trapped and the gap apply only at a local optimum, and need all its neighbours to be tried.</source>
      <translation>前两条规则简单，耗时可以预知，但必须与城市相匹配。其余四条能适应运行本身。陷入局部最优和能隙两条只在局部最优处生效，并且需要尝试它的全部邻居。</translation>
    </message>
    <message>
      <source>Stop rules</source>
      <translation>停止准则</translation>
    </message>
    <message>
      <source>Six rules on one run</source>
      <translation>一次运行，六条规则</translation>
    </message>
    <message>
      <source>One run, and six rules that could end it. Each bar grows until its rule fires.</source>
      <translation>一次运行，六条可以结束它的规则。每根横条一直延伸到该规则触发。</translation>
    </message>
    <message>
      <source>Each length is that of the best tour so far, which should always be kept. Two rules read only the schedule: a floor for t, and a number of temperatures. The others watch the run. No change: the length has stood still. Trapped: even the smallest rise is unlikely. The gap: t is too low to reach the next best neighbour. Relative error: the variance promises little more.</source>
      <translation>每个长度都是迄今最佳回路的长度，这条回路应当始终保存。两条规则只看降温进度：温度下限和降温次数。其余规则观察运行本身。无变化：长度已不再改变。陷入：连最小的上升也难以通过。能隙：温度低到够不着次优的邻居。相对误差：方差表明已没有多少改进余地。</translation>
    </message>
    <message>
      <source>Stopping early leaves a longer tour. Stopping late only costs time.</source>
      <translation>停得太早，回路偏长；停得太晚，只是多花时间。</translation>
    </message>
    <message>
      <source>A worked example</source>
      <translation>一个算例</translation>
    </message>
    <message>
      <source>Kang Lishan's choices: $t_0 = 280$, $\alpha = 0.92$, $L = 100n$, and stop after two chains without a change.</source>
      <translation>康立山的参数：$t_0 = 280$，$\alpha = 0.92$，$L = 100n$，连续两条链无变化则停止。</translation>
    </message>
    <message>
      <source>Have the class name the four choices in the caption. These numbers are often copied to other cities, where they may be far too cold instead. To repeat this run, open the example Twenty with the method Kang.</source>
      <translation>请大家指出说明文字中的四项选择。这些数常被照搬到别的城市上，那时又可能太冷。要重现这次运行，请打开示例“二十城”并选用康立山方法。</translation>
    </message>
    <message>
      <source>Nearly half the run has gone, and {accepted} of proposals still pass. For these cities, 280 was far too hot.</source>
      <translation>运行已近一半，仍有 {accepted} 的提议通过。对这些城市来说，280 实在太热了。</translation>
    </message>
    <message>
      <source>It stops by itself at {best}, after {proposals} proposals. That is {gap} above the optimum.</source>
      <translation>经过 {proposals} 次提议，它自行停在 {best}，比最优解长 {gap}。</translation>
    </message>
    <message>
      <source>Another move: swap two cities</source>
      <translation>另一种移动：交换两座城市</translation>
    </message>
    <message>
      <source>On 34 Chinese cities, a popular program lets two cities trade places, once at each temperature. We run it with and without reheating.</source>
      <translation>对中国 34 座城市，一个流行的程序在每个温度让两座城市互换一次位置。我们分别在不回温和反复回温下运行它。</translation>
    </message>
    <message>
      <source>The single run is over after fewer than 500 proposals. Each spike is a reheat. A swap changes four edges, and cannot undo a crossing in one step. A reversal changes two, and can.</source>
      <translation>单次运行不到 500 次提议就结束了。每个尖峰都是一次重新加热。交换改变四条边，无法一步消除交叉；反转只改变两条边，却可以。</translation>
    </message>
    <message>
      <source>Reheating gives swaps many tries, and helps. Reversals still end shortest.</source>
      <translation>反复加热给了交换很多次机会，确有帮助。但最短的仍是反转。</translation>
    </message>
    <message>
      <source>Reversal</source>
      <translation>反转</translation>
    </message>
    <message>
      <source>Swap, one anneal</source>
      <translation>交换（不回温）</translation>
    </message>
    <message>
      <source>Swap, reheated</source>
      <translation>交换（反复加热）</translation>
    </message>
    <message>
      <source>The move matters too</source>
      <translation>移动方式也很重要</translation>
    </message>
    <message>
      <source>To be fair, give both moves the same good schedule, and {runs} seeds each. A dot is one run.</source>
      <translation>为公平起见，给两种移动同样好的降温方案，各用 {runs} 个种子。每个点是一次运行。</translation>
    </message>
    <message>
      <source>A seed fixes all the random numbers of a run. A box holds the middle half of the runs, and p is the chance of so clear a result if the two were equally good. A good move makes small changes of length, and so a smooth landscape.</source>
      <translation>种子决定一次运行的全部随机数。箱体包含居中的一半运行；p 是两者同样好时出现如此悬殊结果的概率。好的移动只让长度小幅变化，地形因而平滑。</translation>
    </message>
    <message>
      <source>{first_pair}</source>
      <translation>{first_pair}</translation>
    </message>
    <message>
      <source>Genetic algorithms</source>
      <translation>遗传算法</translation>
    </message>
    <message>
      <source>Many tours at once, and the fit ones breed</source>
      <translation>同时保留许多回路，让适者繁衍</translation>
    </message>
    <message>
      <source>Annealing borrowed from physics, and this method borrows from biology. Ask what two good tours could teach each other.</source>
      <translation>退火借鉴物理学，这种方法借鉴生物学。问问大家：两条好的回路能互相学到什么？</translation>
    </message>
    <message>
      <source>Words from biology</source>
      <translation>来自生物学的词汇</translation>
    </message>
    <message>
      <source>| in nature | in our problem |
|---|---|
| an individual | a tour |
| its chromosome | its cities, written in order |
| a gene | one city in that list |
| the population | all the tours that we keep |
| fitness $F$ | how far below the mean length a tour is |</source>
      <translation>| 自然界中 | 我们的问题中 |
|---|---|
| 个体 | 一条回路 |
| 染色体 | 按顺序写出的城市 |
| 基因 | 其中的一座城市 |
| 种群 | 我们保留的全部回路 |
| 适应度 $F$ | 回路比平均长度短多少 |</translation>
    </message>
    <message>
      <source>Fitness must grow as the tour gets shorter. Many books take 1/f, but then similar tours have nearly equal fitness, and selection loses its pull. Tours above the mean keep a tiny fitness here.</source>
      <translation>回路越短，适应度必须越大。许多教材取 1/f，但那样相近的回路适应度几乎相同，选择就失去了作用。这里高于平均长度的回路只保留极小的适应度。</translation>
    </message>
    <message>
      <source>One generation</source>
      <translation>一代的过程</translation>
    </message>
    <message>
      <source>- **Selection:** a tour becomes a parent with probability $p_i = F_i / \sum F$.

+ **Crossover:** two parents make a child, with some of each.
+ **Mutation:** sometimes the child gets a random move.
+ The children replace their parents. Only the best tour always survives.</source>
      <translation>- **选择**：一条回路以概率 $p_i = F_i / \sum F$ 成为亲代。

+ **交叉**：两个亲代各出一部分，产生一个子代。
+ **变异**：子代有时会经历一次随机移动。
+ 子代取代亲代，只有最佳回路总能保留。</translation>
    </message>
    <message>
      <source>Selection plays the part of cooling, and mutation that of heat. Crossover is the new idea. It needs care with tours: simply joining two halves would visit some cities twice and others never.</source>
      <translation>选择相当于降温，变异相当于热运动，交叉才是新想法。对回路做交叉要小心：简单地拼接两半会使一些城市重复、另一些遗漏。</translation>
    </message>
    <message>
      <source>A child is born</source>
      <translation>一个子代的诞生</translation>
    </message>
    <message>
      <source>The first **population** is twelve random tours.

They have made six children. Let us watch the seventh.</source>
      <translation>最初的**种群**是十二条随机回路。

它们已产生六个子代，来看第七个。</translation>
    </message>
    <message>
      <source>The rows of letters are the chromosomes. At the cut, let the class write down the child: copy the first parent up to the cut, and then take the missing cities in the order in which the second parent has them. Green edges are in neither parent.</source>
      <translation>那几行字母就是染色体。讲到切点时，请大家写出子代：切点之前照抄第一个亲代，其余城市按它们在第二个亲代中的顺序排列。绿色的边不属于任何一个亲代。</translation>
    </message>
    <message>
      <source>Selection by **roulette wheel**, and crossover at one point.</source>
      <translation>**轮盘赌**选择，单点交叉。</translation>
    </message>
    <message>
      <source>Generation after generation</source>
      <translation>一代又一代</translation>
    </message>
    <message>
      <source>The wheel can miss a good tour by bad luck.

**Deterministic** selection of $N$ parents gives each tour the whole part of $N p_i$ copies, and the spare places to the largest remainders.</source>
      <translation>轮盘赌可能因运气不好而漏掉好的回路。

**确定性**选择共有 $N$ 个名额：先按 $N p_i$ 的整数部分分配，剩余名额按小数部分从大到小分配。</translation>
    </message>
    <message>
      <source>On ten cities it has found the optimum by then, but on more it often has not. Losing variety too soon is this method's local optimum, and is called premature convergence. A larger population or more mutation puts it off.</source>
      <translation>十座城市时它此刻已找到最优解，城市更多时则往往不然。过早失去多样性就是这种方法的局部最优，称为早熟收敛。增大种群或提高变异率可以推迟它。</translation>
    </message>
    <message>
      <source>The same steps, with deterministic selection.</source>
      <translation>步骤相同，只是改用确定性选择。</translation>
    </message>
    <message>
      <source>After {proposals} children, the best tour is {best} long.

The tours have grown alike, so crossover has little left to mix.</source>
      <translation>产生 {proposals} 个子代后，最佳回路长 {best}。

各回路已十分相似，交叉再也混合不出多少新东西。</translation>
    </message>
    <message>
      <source>Quench, or cool slowly?</source>
      <translation>淬火，还是缓慢降温？</translation>
    </message>
    <message>
      <source>One is plunged to $t = 0$, and the other is cooled slowly.</source>
      <translation>一个直接降到 $t = 0$，另一个缓慢降温。</translation>
    </message>
    <message>
      <source>Ask for a vote at the first stop. If time is very short, descent is the better method. Annealing turns more time into a better tour, which descent cannot do.</source>
      <translation>在第一个停顿处请大家投票。时间极紧时，下降法更好；而退火能把更多时间换成更好的回路，下降法做不到。</translation>
    </message>
    <message>
      <source>The quench is far ahead, but it is already stuck.</source>
      <translation>淬火遥遥领先，但它已经卡住了。</translation>
    </message>
    <message>
      <source>{verdict} The bright edges are where patience paid.</source>
      <translation>{verdict}高亮的边就是耐心换来的差别。</translation>
    </message>
    <message>
      <source>Annealing</source>
      <translation>退火</translation>
    </message>
    <message>
      <source>Against the genetic algorithm</source>
      <translation>对阵遗传算法</translation>
    </message>
    <message>
      <source>The rival breeds a whole population of tours. Each side may try {budget} tours.</source>
      <translation>对手让一整群回路不断繁衍。双方各可尝试 {budget} 条回路。</translation>
    </message>
    <message>
      <source>Counting tours is kind to the genetic algorithm: it must add up a whole child, while annealing adds four numbers. Its curve is its best tour so far, and so never rises.</source>
      <translation>按回路数计算对遗传算法有利：它得把整个子代的长度加一遍，而退火只需加四个数。它的曲线是迄今最佳回路，所以从不上升。</translation>
    </message>
    <message>
      <source>{verdict} Was that luck?</source>
      <translation>{verdict}这是运气吗？</translation>
    </message>
    <message>
      <source>Was it luck?</source>
      <translation>是运气吗？</translation>
    </message>
    <message>
      <source>One run proves little. So try each method {runs} times, with other random numbers. A dot is one run.</source>
      <translation>一次运行说明不了什么。所以换用不同的随机数，每种方法各试 {runs} 次。每个点是一次运行。</translation>
    </message>
    <message>
      <source>The clouds overlap, so a single race can go either way. The verdict holds for these cities, this budget and this simple crossover. With a crossover that is built for tours, genetic algorithms are among the best methods known.</source>
      <translation>几团点互有重叠，所以单场比赛谁都可能赢。这个结论只适用于这些城市、这个预算和这种简单的交叉。若采用专为回路设计的交叉，遗传算法是已知最好的方法之一。</translation>
    </message>
    <message>
      <source>A crossover made for tours</source>
      <translation>为回路量身定做的交叉</translation>
    </message>
    <message>
      <source>Here are eight good tours at once. They share many edges.

**Edge assembly** hands on edges, and not places in a list.</source>
      <translation>这里同时画着八条好回路，它们有许多共同的边。

**边组装**传给后代的是边，而不是列表中的位置。</translation>
    </message>
    <message>
      <source>Where two tours differ, their edges always form such cycles. Swapping a cycle leaves every city with two edges, but it may cut the tour into loops. The few edges that join them are all the mutation that this method has.</source>
      <translation>两条回路不同的那些边，总能组成这样的环。交换一个环之后，每个城市仍有两条边，但回路可能断成几个小圈。连接小圈的少数几条新边，就是这个方法仅有的变异。</translation>
    </message>
    <message>
      <source>Both parents have been annealed briefly.</source>
      <translation>两个亲本都经过了短暂的退火。</translation>
    </message>
    <message>
      <source>Sixty tours come to agree</source>
      <translation>六十条回路逐渐一致</translation>
    </message>
    <message>
      <source>Here are sixty annealed tours at once. They still dispute the hot edges.</source>
      <translation>这里同时画着六十条退火过的回路。发热的边是它们仍有分歧的地方。</translation>
    </message>
    <message>
      <source>Selection prefers children that keep rare edges alive, so agreement comes slowly, like slow cooling. This is Nagata and Kobayashi's method. It often finds the very optimum of thousands of cities.</source>
      <translation>选择偏爱那些保留稀有边的子代，所以一致来得很慢，就像缓慢降温。这是 Nagata 和 Kobayashi 的方法。对几千个城市，它常常能找到真正的最优解。</translation>
    </message>
    <message>
      <source>All sixty have become one tour of {best}. Annealing and breeding work best together.</source>
      <translation>六十条回路变成了同一条，长 {best}。退火与繁殖结合，效果最好。</translation>
    </message>
    <message>
      <source>What to take home</source>
      <translation>要点回顾</translation>
    </message>
    <message>
      <source>- **Descent** is quick, but stops in the first local optimum.

+ **Annealing** also climbs, with probability $e^{-\Delta/t}$, and cools slowly. It needs only a cost and a small move.
+ **Genetic algorithms** pay where good parts of two solutions can be joined.
+ Judge any of them by many runs, and never by one.</source>
      <translation>- **下降法**很快，但会停在第一个局部最优。

+ **退火**还会以概率 $e^{-\Delta/t}$ 上坡，并缓慢降温。它只需要代价和一种小移动。
+ 当两个解的优良部分可以拼合时，**遗传算法**才划算。
+ 评价任何方法都要看多次运行，绝不能只看一次。</translation>
    </message>
    <message>
      <source>Ask each student for a problem of their own, such as a timetable or a seating plan. What is a solution, what is its cost, and what is a small move?</source>
      <translation>请每位同学想一个自己的问题，比如排课表或排座位：解是什么？代价是什么？小移动又是什么？</translation>
    </message>
    <message>
      <source>The whole world</source>
      <translation>整个世界</translation>
    </message>
    <message>
      <source>{cities} cities, and {tours} tours. The rule is the same.</source>
      <translation>{cities} 座城市，{tours} 条回路。规则不变。</translation>
    </message>
    <message>
      <source>Let it play without talking. Thinly settled regions freeze first, since their edges are long, and crowded ones last.</source>
      <translation>让它静静播放。人烟稀少的地区边长，最先冻结；城市密集的地区最后冻结。</translation>
    </message>
    <message>
      <source>{best}, found by small random changes and a slowly falling temperature.</source>
      <translation>{best}，靠的只是微小的随机改动和缓慢下降的温度。</translation>
    </message>
    <message>
      <source>current</source>
      <translation>当前</translation>
    </message>
    <message>
      <source>all</source>
      <translation>全部</translation>
    </message>
    <message>
      <source>uphill {share}</source>
      <translation>上坡 {share}</translation>
    </message>
    <message>
      <source>Trails</source>
      <translation>路径</translation>
    </message>
    <message>
      <source>edges with pheromone to spare</source>
      <translation>信息素较多的边</translation>
    </message>
    <message>
      <source>Mean energy</source>
      <translation>平均能量</translation>
    </message>
    <message>
      <source>Near the best</source>
      <translation>接近最佳</translation>
    </message>
    <message>
      <source>ants within 1%</source>
      <translation>相差 1% 以内的蚂蚁</translation>
    </message>
    <message>
      <source>Diversity</source>
      <translation>多样性</translation>
    </message>
    <message>
      <source>edges in which two tours differ</source>
      <translation>两条回路不同的边</translation>
    </message>
    <message>
      <source>Replaced</source>
      <translation>被取代</translation>
    </message>
    <message>
      <source>parents, by their child</source>
      <translation>被子代取代的亲本</translation>
    </message>
    <message>
      <source>edges not in the best tour</source>
      <translation>不在最佳回路中的边</translation>
    </message>
    <message>
      <source>Improved</source>
      <translation>改进率</translation>
    </message>
    <message>
      <source>children that beat a parent</source>
      <translation>优于父代的子代</translation>
    </message>
    <message>
      <source>Blocked</source>
      <translation>受阻</translation>
    </message>
    <message>
      <source>a better move was tabu</source>
      <translation>更好的一步被禁忌</translation>
    </message>
    <message>
      <source>Uphill</source>
      <translation>上坡</translation>
    </message>
    <message>
      <source>of the moves made</source>
      <translation>占已走步数</translation>
    </message>
    <message>
      <source>Problem</source>
      <translation>问题</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>搜索</translation>
    </message>
    <message>
      <source>Schedule</source>
      <translation>降温计划</translation>
    </message>
    <message>
      <source>Reheating and limits</source>
      <translation>重新加热与限制</translation>
    </message>
    <message>
      <source>Annealing against greedy descent</source>
      <translation>模拟退火对比贪心下降</translation>
    </message>
    <message>
      <source>Fast against slow cooling</source>
      <translation>快速降温对比缓慢降温</translation>
    </message>
    <message>
      <source>Swap against reversal</source>
      <translation>交换与反转对比</translation>
    </message>
    <message>
      <source>Annealing against the genetic algorithm</source>
      <translation>模拟退火对比遗传算法</translation>
    </message>
    <message>
      <source>Four moves</source>
      <translation>四种邻域操作</translation>
    </message>
    <message>
      <source>Annealing against its rivals</source>
      <translation>模拟退火对其他方法</translation>
    </message>
    <message>
      <source>Fast cooling</source>
      <translation>快速降温</translation>
    </message>
    <message>
      <source>Slow cooling</source>
      <translation>缓慢降温</translation>
    </message>
  </context>
</TS>