<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>engine</name>
<message><source>&#10;Read the {} below first.</source><translation>&#10;请先阅读下面的 {}。</translation></message>
<message><source> (a LimitRange's default)</source><translation>（LimitRange 的默认值）</translation></message>
<message><source> (a kubeconfig does not expand ~)</source><translation>（kubeconfig 不会展开 ~）</translation></message>
<message><source> (dry run)</source><translation>（试运行）</translation></message>
<message><source> (injected)</source><translation>（注入的）</translation></message>
<message><source> (its limit, as it sets no request)</source><translation>（未设请求，取其限制值）</translation></message>
<message><source> (its toleration covers only {})</source><translation>（它的容忍度只涵盖 {}）</translation></message>
<message><source> (its toleration has the value "{}")</source><translation>（它的容忍度的值是“{}”）</translation></message>
<message><source> (no other zone will do)</source><translation>（其他可用区也不行）</translation></message>
<message><source> (not in its template)</source><translation>（不在其模板中）</translation></message>
<message><source> (nothing is launched in {})</source><translation>（不会在 {} 启动节点）</translation></message>
<message><source> (this plan)</source><translation>（本方案）</translation></message>
<message><source> (while it is resized)</source><translation>（调整大小期间）</translation></message>
<message><source> (with hostNetwork, every container port is a host port)</source><translation>（使用 hostNetwork 时，每个容器端口都是主机端口）</translation></message>
<message><source> ({})</source><translation>（{}）</translation></message>
<message><source> ({}{})</source><translation>（{}{}）</translation></message>
<message><source> + {} unpriced</source><translation> + {} 个无价格</translation></message>
<message><source> A mere restart would do the same.</source><translation>仅仅重启也会如此。</translation></message>
<message><source> Already there: {}.</source><translation>那里已有 {}。</translation></message>
<message><source> But {} would have no Ready pod for a while.</source><translation>但 {} 会有一段时间没有就绪的 Pod。</translation></message>
<message><source> Did you mean {}?</source><translation> 是否想输入 {}？</translation></message>
<message><source> Did you mean {}{}?</source><translation>是否想输入 {}{}？</translation></message>
<message><source> Every workload keeps its minimum of Ready pods.</source><translation>每个工作负载都保住了就绪 Pod 的下限。</translation></message>
<message><source> It belongs to {} {}, so change it there.</source><translation>它属于 {} {}，请在那里修改。</translation></message>
<message><source> It can be one of: {}.</source><translation>可选的有：{}。</translation></message>
<message><source> It is then forced.</source><translation>随后会被强制执行。</translation></message>
<message><source> Its old pods count in the spread of the new; matchLabelKeys: [pod-template-hash] parts them.</source><translation>计算新 Pod 的分布时把旧 Pod 也算了进去；用 matchLabelKeys: [pod-template-hash] 可将两者分开。</translation></message>
<message><source> Likewise {}.</source><translation>{} 同样如此。</translation></message>
<message><source> Nodes without a zone label count as one zone.</source><translation>没有可用区标签的节点算作同一个可用区。</translation></message>
<message><source> Spot is assumed to be {}% cheaper (configure cost spot-discount=N).</source><translation>假定 Spot 实例便宜 {}%（configure cost spot-discount=N）。</translation></message>
<message><source> That leaves out {} before and {} after whose type is not in the instance table.</source><translation>其中未计入机型不在实例表中的节点：之前 {}，之后 {} 个。</translation></message>
<message><source> The cluster reports {}: {}</source><translation>集群报告 {}：{}</translation></message>
<message><source> The order matters.</source><translation>顺序很重要。</translation></message>
<message><source> The steps are {}.</source><translation>可用的步骤有 {}。</translation></message>
<message><source> The strategy needs a scheduler that packs: configure scheduler scoringStrategy=MostAllocated.</source><translation>该策略需要倾向装箱的调度器：configure scheduler scoringStrategy=MostAllocated。</translation></message>
<message><source> They are {}.</source><translation>可选的有 {}。</translation></message>
<message><source> Wave {} left a pod of it Pending.</source><translation>第 {} 批使它的一个 Pod 处于 Pending。</translation></message>
<message><source> a pod</source><translation>每个 Pod</translation></message>
<message><source> and </source><translation> 和 </translation></message>
<message><source> and {} more</source><translation> 及另外 {} 个</translation></message>
<message><source> at {} an hour</source><translation>，每小时 {}</translation></message>
<message><source> but manifests</source><translation>除清单外</translation></message>
<message><source> for {} from "{}" UTC</source><translation>，自 UTC“{1}”起持续 {0}</translation></message>
<message><source> from {}</source><translation> 离开 {}</translation></message>
<message><source> in namespace {}. Did you mean -n {}?</source><translation>（命名空间 {}）。是否想用 -n {}？</translation></message>
<message><source> in the namespace {}{}</source><translation>于命名空间 {} 中{}</translation></message>
<message><source> in zone {}</source><translation>（可用区 {}）</translation></message>
<message><source> in {}</source><translation>，位于 {}</translation></message>
<message><source> is marked do-not-disrupt</source><translation> 带有 do-not-disrupt 标记</translation></message>
<message><source> is under two PDBs</source><translation> 同时受两个 PDB 约束</translation></message>
<message><source> like </source><translation>，仿照 </translation></message>
<message><source> on {}</source><translation>（在 {} 上）</translation></message>
<message><source> open to it</source><translation>它可用的</translation></message>
<message><source> or </source><translation> 或 </translation></message>
<message><source> through the proxy {}</source><translation>（经由代理 {}）</translation></message>
<message><source> titled "{}"</source><translation>（标题为“{}”）</translation></message>
<message><source> to pool </source><translation>到节点池 </translation></message>
<message><source> to {}</source><translation> 到 {}</translation></message>
<message><source> until its finalizer is removed</source><translation>，直到它的 finalizer 被移除</translation></message>
<message><source> {} Pending already; explain says why.</source><translation>{} 已处于 Pending；选中即可查看原因。</translation></message>
<message><source> {} not survive: {}.</source><translation>{}无法存活：{}。</translation></message>
<message><source> {}, where its disk is</source><translation>（其磁盘{}）</translation></message>
<message><source>"!=" isn't a valid label selector operator; write KEY notin (VALUE)</source><translation>“!=”不是有效的标签选择运算符；请写成 KEY notin (VALUE)</translation></message>
<message><source>"items" appears twice: put a line with --- between the two lists</source><translation>"items" 出现了两次：请在两个列表之间加一行 ---</translation></message>
<message><source>"{}" is neither a file nor a bundled lesson.{}</source><translation>“{}”既不是文件，也不是内置课程。{}</translation></message>
<message><source>"{}" is not a column.{}</source><translation>“{}”不是有效的列。{}</translation></message>
<message><source>"{}" is not a condition.{}</source><translation>“{}”不是节点状况。{}</translation></message>
<message><source>"{}" is not a node's name: {}</source><translation>“{}”不是有效的节点名称：{}</translation></message>
<message><source>"{}" is not a quantity, such as 500m or 2Gi</source><translation>“{}”不是 500m 或 2Gi 这样的数量</translation></message>
<message><source>"{}" is not a quantity: give the total load on all replicas, such as cpu=20 or requests=1.5k</source><translation>“{}”不是有效的数量：请给出所有副本的总负载，例如 cpu=20 或 requests=1.5k</translation></message>
<message><source>"{}" is not a resource type that the simulation holds.{}</source><translation>“{}”不是模拟中包含的资源类型。{}</translation></message>
<message><source>"{}" is not a scheduler plugin.{}</source><translation>“{}”不是调度器插件。{}</translation></message>
<message><source>"{}" is not a step.{}</source><translation>“{}”不是有效的步骤。{}</translation></message>
<message><source>"{}" is not a valid name for a namespace</source><translation>“{}”不是有效的命名空间名称</translation></message>
<message><source>"{}" is not an add-on.{}</source><translation>“{}”不是附加组件。{}</translation></message>
<message><source>"{}" is not an amount of bytes: give a month's, such as 500GB or 2Ti, or a rate with /s, /h or /day</source><translation>“{}”不是字节数：请给出每月的量，例如 500GB 或 2Ti，或带 /s、/h、/day 的速率</translation></message>
<message><source>"{}" is not an eviction signal.{}</source><translation>“{}”不是驱逐信号。{}</translation></message>
<message><source>"{}" is not an expander; they are {}</source><translation>“{}”不是 expander；可选的有 {}</translation></message>
<message><source>"{}" is not of the form KEY=VALUE</source><translation>“{}”不是 KEY=VALUE 的形式</translation></message>
<message><source>"{}" is not of the form KIND/NAME or KIND/NAMESPACE/NAME</source><translation>“{}”不是 KIND/NAME 或 KIND/NAMESPACE/NAME 的形式</translation></message>
<message><source>"{}" is not supported: update the plugin and have it write the kubeconfig again, with {} or v1beta1</source><translation>不支持“{}”：请更新插件，并让它以 {} 或 v1beta1 重新写入 kubeconfig</translation></message>
<message><source>"{}" is refused: {}</source><translation>“{}”被拒绝：{}</translation></message>
<message><source>"{}" is then {}.</source><translation>此后“{}”的结果是{}。</translation></message>
<message><source>"{}" matches no node, so it tests nothing.</source><translation>“{}”没有匹配到任何节点，因此什么也没有验证。</translation></message>
<message><source>"{}" matches no object, so it tests nothing.</source><translation>“{}”没有匹配到任何对象，因此什么也没有验证。</translation></message>
<message><source>"{}": give either KIND NAME or KIND/NAME, not both</source><translation>“{}”：请用 KIND NAME 或 KIND/NAME，不要混用</translation></message>
<message><source>',' or ']'</source><translation>',' 或 ']'</translation></message>
<message><source>',' or '}'</source><translation>',' 或 '}'</translation></message>
<message><source>(no pool label)</source><translation>（无节点池标签）</translation></message>
<message><source>, </source><translation>、</translation></message>
<message><source>, and </source><translation>，并</translation></message>
<message><source>, and must be {}</source><translation>，而必须是 {}</translation></message>
<message><source>, and no kubelet is there to confirm its end</source><translation>，且没有 kubelet 来确认它已结束</translation></message>
<message><source>, and under an hour old</source><translation>，且创建不足一小时</translation></message>
<message><source>, as of {}</source><translation>，截至 {}</translation></message>
<message><source>, beside {} for DaemonSets</source><translation>，另有 DaemonSet 占用 {}</translation></message>
<message><source>, breaking a disruption budget</source><translation>，并因此违反干扰预算</translation></message>
<message><source>, but leaves more pods Pending</source><translation>，但留下了更多 Pending 的 Pod</translation></message>
<message><source>, counting {}, nominated to this node</source><translation>（已计入被提名到此节点的 {}）</translation></message>
<message><source>, in node group {}{}</source><translation>，位于节点组 {}{}</translation></message>
<message><source>, in place of {}</source><translation>，替代 {}</translation></message>
<message><source>, once that loses its startup taints</source><translation>，只待该节点的启动污点被撤除</translation></message>
<message><source>, once the nodes that are changing have settled</source><translation>，只待变化中的节点稳定下来</translation></message>
<message><source>, or </source><translation>，或 </translation></message>
<message><source>, so it would not fit even if empty</source><translation>，即使节点空载也放不下</translation></message>
<message><source>, wave{} {}</source><translation>，第 {1} 批{0:.0}</translation></message>
<message><source>, which asks for {}; {}</source><translation>，需要 {} 个；{}</translation></message>
<message><source>, which has yet to join</source><translation>，该节点尚未加入</translation></message>
<message><source>, which saves {} an hour</source><translation>，每小时可节省 {}</translation></message>
<message><source>, while it starts; its containers then need only {}</source><translation>，这是启动期间的需求；此后它的容器只需要 {}</translation></message>
<message><source>, with {}</source><translation>，并采用 {}</translation></message>
<message><source>, with {} leaving or not Ready</source><translation>，而已有 {} 个正在退出或未就绪</translation></message>
<message><source>, with {} of {} pods unready or unmeasured</source><translation>，其中 {}/{} 个 Pod 未就绪或没有度量值</translation></message>
<message><source>--allocatable takes amounts such as cpu=7910m,memory=29Gi,pods=58, not "{}"</source><translation>--allocatable 接受 cpu=7910m,memory=29Gi,pods=58 这样的数量，而不是“{}”</translation></message>
<message><source>--allocatable: "{}" is not a resource.{}</source><translation>--allocatable：“{}”不是资源。{}</translation></message>
<message><source>--count must be a number from 1 to {}</source><translation>--count 必须是 1 到 {} 之间的数</translation></message>
<message><source>--dry-run is none, server or client, not "{}"</source><translation>--dry-run 的取值是 none、server 或 client，而不是“{}”</translation></message>
<message><source>--label takes KEY=VALUE or KEY-, and "{}" is no valid label</source><translation>--label 接受 KEY=VALUE 或 KEY-，而“{}”不是有效的标签</translation></message>
<message><source>--pod-selector: {}</source><translation>--pod-selector：{}</translation></message>
<message><source>--recreate is for a pod without a controller; patch the workload instead</source><translation>--recreate 用于没有控制器的 Pod；请改为修补工作负载</translation></message>
<message><source>--to-version takes a version such as 1.34 or v1.34.2, not "{}"</source><translation>--to-version 接受 1.34 或 v1.34.2 这样的版本号，而不是“{}”</translation></message>
<message><source>--zone: {}</source><translation>--zone：{}</translation></message>
<message><source>-f - needs a here-document: {} -f - &lt;&lt;EOF</source><translation>-f - 需要 here-document：{} -f - &lt;&lt;EOF</translation></message>
<message><source>. A Flatpak cannot see the programs of its host</source><translation>。Flatpak 看不到宿主机上的程序</translation></message>
<message><source>. Name a namespace that you may read with -n, or ask for the ClusterRole kubewhatif-reader</source><translation>。请用 -n 指定你有权读取的命名空间，或申请 ClusterRole kubewhatif-reader</translation></message>
<message><source>0 of {} have that key{}.</source><translation>{}中没有一个带有该键{}。</translation></message>
<message><source>0, as "{}" is no cron schedule</source><translation>0，因为“{}”不是有效的 cron 时间表</translation></message>
<message><source>1 node is</source><translation>有 1 个节点</translation></message>
<message><source>1 pod is</source><translation>有 1 个 Pod</translation></message>
<message><source>1 pod stays</source><translation>仍有 1 个 Pod</translation></message>
<message><source>1 workload does</source><translation>1 个工作负载</translation></message>
<message><source>20 nodes in three zones, with spot and GPU pools, zonal volumes and disruption budgets. Right-click a node to drain it, or select a Pending pod to see why it waits.</source><translation>三个可用区共 20 个节点，带有 Spot 和 GPU 节点池、可用区卷以及干扰预算。右键点击节点可将它腾空，选择 Pending 的 Pod 可查看它为何等待。</translation></message>
<message><source>: </source><translation>：</translation></message>
<message><source>: a comment starts with #, and JSON has none</source><translation>：注释以 # 开头，而 JSON 没有注释</translation></message>
<message><source>: check the indentation, and quote a value that holds ": "</source><translation>：请检查缩进，并为含有“: ”的值加上引号</translation></message>
<message><source>: if {{ }} marks a template, render it first</source><translation>：若 {{ }} 表示模板，请先渲染</translation></message>
<message><source>: indent with spaces, not tabs</source><translation>：请用空格缩进，不要用制表符</translation></message>
<message><source>: remove the Markdown fence</source><translation>：请去掉 Markdown 代码块标记</translation></message>
<message><source>: remove the quotes</source><translation>：请去掉引号</translation></message>
<message><source>: there is a no-break space here, as in text copied from a web page</source><translation>：此处有不换行空格，常见于从网页复制的文本</translation></message>
<message><source>: {}</source><translation>：{}</translation></message>
<message><source>: {} does not exist</source><translation>：{} 不存在</translation></message>
<message><source>; </source><translation>；</translation></message>
<message><source>; and </source><translation>；并且 </translation></message>
<message><source>; it cannot be resized in place</source><translation>；它无法就地调整大小</translation></message>
<message><source>; on {}, {}</source><translation>；在 {} 上，{}</translation></message>
<message><source>; the closest is {}</source><translation>；最接近的是 {}</translation></message>
<message><source>; the closest key is {}</source><translation>；最接近的键是 {}</translation></message>
<message><source>; the closest name is {}</source><translation>；最接近的名称是 {}</translation></message>
<message><source>; with {} of minDomains {}, the least counts as 0</source><translation>；只有 {}，而 minDomains 为 {}，因此最小值按 0 计</translation></message>
<message><source>; {}</source><translation>；{}</translation></message>
<message><source>&lt;&lt; takes a map or a list of maps</source><translation>&lt;&lt; 接受映射或映射的列表</translation></message>
<message><source>? UNKNOWN</source><translation>? 未知</translation></message>
<message><source>A drain of {} would hang now: {}.</source><translation>现在腾空 {} 会卡住：{}。</translation></message>
<message><source>A lost node turns unreachable and is never deleted. Its pods are evicted when their tolerations expire, by default after five minutes.</source><translation>失去的节点会变为不可达，且不会被删除。其上的 Pod 在容忍度到期后被驱逐，默认为五分钟。</translation></message>
<message><source>A month</source><translation>每月</translation></message>
<message><source>A must-gather holds the platform's namespaces and normally not those of applications, so the nodes may be fuller than they look.</source><translation>must-gather 包含平台的命名空间，通常不含应用的命名空间，因此节点可能比看上去更满。</translation></message>
<message><source>A new node waits for its agent</source><translation>新节点等待它的代理程序</translation></message>
<message><source>A node takes {} to join, a pod {} to be Ready and its whole grace period to stop, so times are estimates. Ties fall as with seed {}.</source><translation>节点加入需要 {}，Pod 就绪需要 {}，停止则用满整个宽限期，因此时间只是估计值。同分时按随机种子 {} 取舍。</translation></message>
<message><source>A pod grows past every node</source><translation>Pod 大到没有节点放得下</translation></message>
<message><source>A pod needs a node of group {} in a certain zone. If the group is one Auto Scaling group over several zones, AWS picks the zone, and the pod may stay Pending.</source><translation>有 Pod 需要节点组 {} 在特定可用区的节点。若该节点组是跨多个可用区的单个 Auto Scaling 组，可用区将由 AWS 选择，Pod 可能一直处于 Pending。</translation></message>
<message><source>A pod of {} is evicted for the {} that it uses, and its replacement is assumed to use less.</source><translation>{} 的一个 Pod 因 {} 用量而被驱逐，这里假定替代它的 Pod 用量更少。</translation></message>
<message><source>A pod of {} lands on {} with a volume of the driver {}, which may not attach there: EKS Auto Mode's nodes have one EBS driver, and all other nodes another.</source><translation>{} 的一个 Pod 落到了 {} 上，而它的卷使用驱动 {}，可能无法在那里挂载：EKS Auto Mode 的节点使用一种 EBS 驱动，其他节点使用另一种。</translation></message>
<message><source>A production cluster</source><translation>生产集群</translation></message>
<message><source>A queue fills, KEDA starts mailer and its HPA takes it to 8 replicas. Five minutes after the queue is empty it is back at zero, which is no outage.</source><translation>队列积压，KEDA 启动 mailer，其 HPA 把它扩到 8 个副本。队列清空五分钟后它又缩回零，这不算服务中断。</translation></message>
<message><source>A real upgrade stops at the first blocked drain. This one deletes the node and goes on, so as to meet every blocker.</source><translation>真实的升级会停在第一次受阻的腾空处。这里则删除该节点后继续，以便找出所有阻碍。</translation></message>
<message><source>A rush outgrows the nodes</source><translation>流量高峰撑满了节点</translation></message>
<message><source>A step changes or deletes {}, so {} may replace or remove nodes, and it is switched off here; --with {} simulates it.</source><translation>有步骤修改或删除了 {}，因此 {} 可能会替换或移除节点，但它在此处已关闭；使用 --with {} 即可模拟。</translation></message>
<message><source>A zone's loss takes {} below {} bound: {}.</source><translation>失去一个可用区会使 {0}低于其{1:.0}界限：{2}。</translation></message>
<message><source>About</source><translation>约需</translation></message>
<message><source>Across zones</source><translation>跨可用区</translation></message>
<message><source>Add a replica, or set maxUnavailable to 1.</source><translation>增加一个副本，或将 maxUnavailable 设为 1。</translation></message>
<message><source>Add the toleration to {} where that is defined.</source><translation>请在定义 {} 的地方添加该容忍度。</translation></message>
<message><source>Add {} like {}, but with {} allocatable</source><translation>仿照 {1} 添加 {0}，但可分配资源为 {2}</translation></message>
<message><source>Add {}. Simulated again with them, </source><translation>添加{}。加入后重新模拟，</translation></message>
<message><source>Add {}{}{}{}</source><translation>添加 {0}{3}{1}{2}</translation></message>
<message><source>Advice: {}</source><translation>建议：{}</translation></message>
<message><source>After</source><translation>之后</translation></message>
<message><source>All the pods of {} are on the nodes of wave {}, and no budget guards them. It has no Ready pod for a while if those drain at once.</source><translation>{} 的 Pod 全在第 {} 批的节点上，且没有干扰预算保护。若这些节点同时腾空，它会有一段时间没有就绪的 Pod。</translation></message>
<message><source>All {} running replicas of {} are in one zone, {}, and fail with it.</source><translation>{1} 正在运行的 {0} 个副本全在同一个可用区 {2} 中，会随该可用区一起故障。</translation></message>
<message><source>All {} running replicas of {} are on one node, {}, and fail with it.</source><translation>{1} 正在运行的 {0} 个副本全在同一个节点 {2} 上，会随该节点一起故障。</translation></message>
<message><source>Another step still fails.</source><translation>另一个步骤仍然失败。</translation></message>
<message><source>Answer</source><translation>回答</translation></message>
<message><source>Any one of {} can be {}, and no workload or budget ends worse off.{}</source><translation>{0}中，{1}任何一个都不会使工作负载或干扰预算最终变差。{2}</translation></message>
<message><source>Any pod may then land there.</source><translation>此后任何 Pod 都可能调度到那里。</translation></message>
<message><source>As a DaemonSet pod it can run only on {}, which {} {}.</source><translation>作为 DaemonSet 的 Pod，它只能运行在 {0} 上，而该节点{1:.0}{2}。</translation></message>
<message><source>As few as {} of {} pods serve during a rollout.</source><translation>滚动更新期间，提供服务的 Pod 最少只有 {}/{} 个。</translation></message>
<message><source>Assumed</source><translation>假设</translation></message>
<message><source>Assumptions</source><translation>假设</translation></message>
<message><source>At</source><translation>时间</translation></message>
<message><source>Auditing</source><translation>正在审计</translation></message>
<message><source>Auto Mode is switched on beside a node group, which is then drained and deleted. Its built-in general-purpose pool launches what the evicted pods need.</source><translation>在节点组旁开启 Auto Mode，随后腾空并删除该节点组。内置的 general-purpose 节点池会为被驱逐的 Pod 启动所需的节点。</translation></message>
<message><source>Because</source><translation>原因</translation></message>
<message><source>Before</source><translation>之前</translation></message>
<message><source>Before, it kept at least {} of {}.</source><translation>之前它至少能保持 {}/{} 个。</translation></message>
<message><source>Before, that was so for {}, and now for {}.</source><translation>之前有 {}如此，现在有 {} 个。</translation></message>
<message><source>Blocked</source><translation>受阻</translation></message>
<message><source>Blockers</source><translation>阻碍</translation></message>
<message><source>Both autoscalers run, each on its own nodes. The group is tainted and the workloads restarted, so Karpenter launches nodes and Cluster Autoscaler removes the empty ones. The last five steps roll it back; untick them to see the migration alone.</source><translation>两个自动扩缩器同时运行，各管各的节点。为节点组添加污点并重启工作负载后，Karpenter 启动新节点，Cluster Autoscaler 移除空节点。最后五个步骤是回滚；取消勾选它们即可只看迁移过程。</translation></message>
<message><source>Both end {}.</source><translation>两者的结论都是{}。</translation></message>
<message><source>CPU</source><translation>CPU</translation></message>
<message><source>Calls</source><translation>调用</translation></message>
<message><source>Calls across zones cost an estimated ${:.2f} a month before and ${:.2f} after; routed zone-locally, ${:.2f} and ${:.2f}.{}</source><translation>跨可用区调用的每月费用估计为：之前 ${:.2f}，之后 ${:.2f}；若就近路由到本可用区，则分别为 ${:.2f} 和 ${:.2f}。{}</translation></message>
<message><source>Changed</source><translation>已变更</translation></message>
<message><source>Cheat {} is caught.</source><translation>取巧做法 {} 被识破。</translation></message>
<message><source>Cheat {} meets the goal.</source><translation>取巧做法 {} 达成了目标。</translation></message>
<message><source>Choice {} of the prediction comes true, and no other.</source><translation>预测的选项 {} 成立，其他均不成立。</translation></message>
<message><source>Choices {} of the prediction all come true.</source><translation>预测的选项 {} 都成立。</translation></message>
<message><source>Claim {} is ReadWriteOnce and still in use on another node, so a new pod of {} may be stuck on a Multi-Attach error.</source><translation>PVC {} 是 ReadWriteOnce，且仍在另一个节点上使用，因此 {} 的新 Pod 可能卡在 Multi-Attach 错误上。</translation></message>
<message><source>Cleanup is the taint {} on the dead nodes. A workload survives if it has a Ready pod after failover, or keeps the minimum given for it throughout.</source><translation>清理是指为故障节点添加污点 {}。工作负载若在故障转移后仍有就绪的 Pod，或始终保持为它指定的下限，即视为存活。</translation></message>
<message><source>Cleared</source><translation>已消除</translation></message>
<message><source>Cluster Autoscaler beside Karpenter</source><translation>Cluster Autoscaler 与 Karpenter 对比</translation></message>
<message><source>Cluster Autoscaler through a peak</source><translation>Cluster Autoscaler 应对高峰</translation></message>
<message><source>Cluster Autoscaler was given bounds for "{}", and no node is in such a group.{}</source><translation>为 Cluster Autoscaler 指定了“{}”的上下限，但没有节点属于该组。{}</translation></message>
<message><source>Comparing strategies</source><translation>正在比较策略</translation></message>
<message><source>Comparing the autoscalers</source><translation>正在比较自动扩缩器</translation></message>
<message><source>Completed</source><translation>已完成</translation></message>
<message><source>Connecting to {}</source><translation>正在连接 {}</translation></message>
<message><source>Converting {}</source><translation>正在转换 {}</translation></message>
<message><source>Cordon {}, and have {} made anew elsewhere</source><translation>封锁 {}，让 {} 在别处重建</translation></message>
<message><source>Correct the selector, or remove the budget if its workload is gone.{}</source><translation>请更正选择算符；若对应的工作负载已不存在，请删除该预算。{}</translation></message>
<message><source>Cost after</source><translation>之后的成本</translation></message>
<message><source>Cost before</source><translation>之前的成本</translation></message>
<message><source>Cost per hour</source><translation>每小时成本</translation></message>
<message><source>Cost per hour after</source><translation>之后每小时成本</translation></message>
<message><source>Cost per hour before</source><translation>之前每小时成本</translation></message>
<message><source>Count</source><translation>数量</translation></message>
<message><source>Create the StorageClass {} as a copy of {}</source><translation>复制 {1}，创建 StorageClass {0}</translation></message>
<message><source>Create the claim {}, of class {}</source><translation>创建 PVC {}，存储类为 {}</translation></message>
<message><source>Created</source><translation>已创建</translation></message>
<message><source>DaemonSets take {} of the {} slots on {}, so a new node like it adds only {}.</source><translation>DaemonSet 占用了 {2} 上 {1} 个名额中的 {0} 个，因此新增一个同样的节点只能多出 {3} 个。</translation></message>
<message><source>Decoding {}</source><translation>正在解码 {}</translation></message>
<message><source>Delete a pod in the fullest domain, and its replacement goes where the rule allows.</source><translation>删除最拥挤的拓扑域中的一个 Pod，替代它的 Pod 就会去规则允许的位置。</translation></message>
<message><source>Delete the drained {} {}, which the spread rule still counts</source><translation>删除已腾空却仍被拓扑分布规则计入的节点{0:.0} {1}</translation></message>
<message><source>Deleted</source><translation>已删除</translation></message>
<message><source>Deletes the pod and creates it anew.</source><translation>会删除并重新创建该 Pod。</translation></message>
<message><source>Disruptions that PDB {} allows: {}.</source><translation>PDB {} 允许的干扰数：{}。</translation></message>
<message><source>Do nodes drain as well as before?</source><translation>节点还能像之前一样腾空吗？</translation></message>
<message><source>Does it fit?</source><translation>放得下吗？</translation></message>
<message><source>Does the rollout finish?</source><translation>滚动更新能完成吗？</translation></message>
<message><source>Domains by {} with a Ready pod of {}: {}.</source><translation>按 {} 划分，有 {} 就绪 Pod 的拓扑域数：{}。</translation></message>
<message><source>Drain with {}</source><translation>腾空时加上 {}</translation></message>
<message><source>Drain without a timeout</source><translation>腾空时不设超时</translation></message>
<message><source>Drain {} by eviction, which heeds budgets</source><translation>以驱逐的方式腾空 {}，这样会遵守干扰预算</translation></message>
<message><source>Drained</source><translation>已腾空</translation></message>
<message><source>Draining</source><translation>腾空</translation></message>
<message><source>Draining {} {}: {}.</source><translation>腾空 {} {}：{}。</translation></message>
<message><source>Draining {} {}: {}.{}</source><translation>腾空 {} {}：{}。{}</translation></message>
<message><source>Drop the required node affinity of {}</source><translation>去掉 {} 的硬性节点亲和性</translation></message>
<message><source>Drop {} from the nodeSelector of {}</source><translation>从 {1} 的 nodeSelector 中去掉 {0}</translation></message>
<message><source>Each is in charge of every pool. Cluster Autoscaler takes a NodePool's nodes for a node group of one type. Karpenter tries your NodePools first, and takes each node group for a NodePool with its labels, taints, zones, architecture and capacity type, and no limit.</source><translation>两者各自负责全部节点池。Cluster Autoscaler 把一个 NodePool 的节点视为单一机型的节点组。Karpenter 优先尝试你的 NodePool，并把每个节点组视为具有相同标签、污点、可用区、架构和容量类型且没有上限的 NodePool。</translation></message>
<message><source>Each new node is a copy of {}{}.</source><translation>每个新节点都复制自 {}{}。</translation></message>
<message><source>Each node is drained alone, from the same start: kubectl {}.</source><translation>每个节点都从同一起点单独腾空：kubectl {}。</translation></message>
<message><source>Each node is without its pod for a moment.</source><translation>每个节点都会短暂缺少该 Pod。</translation></message>
<message><source>Empty nodes ({}): {}.</source><translation>空节点数（{}）：{}。</translation></message>
<message><source>Endpoints during the shift of {}</source><translation>{} 转移期间的端点</translation></message>
<message><source>Every pod of {} is Ready.</source><translation>{} 的每个 Pod 都已就绪。</translation></message>
<message><source>Evicted</source><translation>已驱逐</translation></message>
<message><source>Eviction API</source><translation>驱逐 API</translation></message>
<message><source>Evictions</source><translation>驱逐次数</translation></message>
<message><source>Failed</source><translation>已失败</translation></message>
<message><source>Failing each zone</source><translation>正在逐个模拟可用区故障</translation></message>
<message><source>Failover</source><translation>故障转移</translation></message>
<message><source>Find out first why it was cordoned.</source><translation>请先弄清它为何被封锁。</translation></message>
<message><source>Findings</source><translation>发现的问题</translation></message>
<message><source>Fix: {}</source><translation>修复：{}</translation></message>
<message><source>Flags</source><translation>参数</translation></message>
<message><source>For a pool of over {} nodes, no other strategy is compared.</source><translation>节点池超过 {} 个节点时，不再比较其他策略。</translation></message>
<message><source>Found {}: {} grave, {} lesser.</source><translation>发现 {}：{} 项严重，{} 项较轻。</translation></message>
<message><source>From</source><translation>原节点</translation></message>
<message><source>From a node group to a NodePool, and back</source><translation>从节点组迁到 NodePool，再迁回来</translation></message>
<message><source>From load to nodes and back</source><translation>从负载到节点，再缩回来</translation></message>
<message><source>From zero and back</source><translation>从零扩起，再缩回零</translation></message>
<message><source>Give each container a {} request near its usual use.</source><translation>请为每个容器设置接近其日常用量的 {} 请求。</translation></message>
<message><source>Give it a budget</source><translation>为它添加干扰预算</translation></message>
<message><source>Give minAvailable as a whole number.</source><translation>请将 minAvailable 设为整数。</translation></message>
<message><source>Give the claim {} the StorageClass {}</source><translation>将 PVC {} 的 StorageClass 设为 {}</translation></message>
<message><source>Give the pods that belong there a toleration, then taint the pool NoSchedule.</source><translation>先为本应在那里的 Pod 添加容忍度，再为节点池添加 NoSchedule 污点。</translation></message>
<message><source>Give {} the priority class {}</source><translation>将 {} 的优先级类设为 {}</translation></message>
<message><source>Gone</source><translation>已消失</translation></message>
<message><source>Have {} mount the claim {} instead</source><translation>让 {} 改为挂载 PVC {}</translation></message>
<message><source>Have {} prefer a spread over {}</source><translation>让 {} 优先分布到各{}</translation></message>
<message><source>Have {} request {}</source><translation>让 {} 请求 {}</translation></message>
<message><source>Have {} select {}</source><translation>让 {} 选择 {}</translation></message>
<message><source>Have {} select {} instead</source><translation>让 {} 改为选择 {}</translation></message>
<message><source>In the descheduler's policy, {}</source><translation>在 Descheduler 的策略中，{}</translation></message>
<message><source>In the zone</source><translation>在该可用区</translation></message>
<message><source>In {}, {} ({}).</source><translation>在 {} 中，{}（{}）。</translation></message>
<message><source>Instance types and cost</source><translation>实例类型与成本</translation></message>
<message><source>Interrupted</source><translation>短暂中断</translation></message>
<message><source>Is it free of new risks?</source><translation>没有新的风险吗？</translation></message>
<message><source>Is losing a zone no worse?</source><translation>失去一个可用区时不会更糟吗？</translation></message>
<message><source>It adds a node, and this lesson has none to spare.</source><translation>它添加了节点，而本课没有多余的节点。</translation></message>
<message><source>It cannot create pods: {}.</source><translation>它无法创建 Pod：{}。</translation></message>
<message><source>It cannot use {} ({})</source><translation>它不能使用 {}（{}）</translation></message>
<message><source>It changes the size of {}.</source><translation>它改变了 {} 的规格。</translation></message>
<message><source>It changes which pods {} counts.</source><translation>它改变了 {} 所统计的 Pod。</translation></message>
<message><source>It deletes {}.</source><translation>它删除了 {}。</translation></message>
<message><source>It depends on how ties fall: it failed in {} of {} runs.</source><translation>结果取决于同分时如何取舍：{1} 次模拟中失败了 {0} 次。</translation></message>
<message><source>It drops a placement rule of {} altogether.</source><translation>它彻底去掉了 {} 的一条调度规则。</translation></message>
<message><source>It finishes only in the order and batches given here, so do not leave the order to a provider. In full waves by name: {}</source><translation>只有按这里给出的顺序和批次才能完成，因此不要把顺序交给云厂商决定。若按名称整批进行：{}</translation></message>
<message><source>It fits on {} of {} nodes. {} {}.</source><translation>{1} 个节点中有 {0} 个能容纳它。{2} {3}。</translation></message>
<message><source>It fits only on {}.</source><translation>它只能放在 {} 上。</translation></message>
<message><source>It fits.</source><translation>它可以调度。</translation></message>
<message><source>It has a node, {}, and is not {}{}. Scheduling is not the cause.</source><translation>它已分配到节点 {}，但尚未{}{}。原因不在调度。</translation></message>
<message><source>It has ended as {}{}, and takes no room.</source><translation>它已结束，状态为 {}{}，不占用资源。</translation></message>
<message><source>It has no node. The nodes are not in the input, or could not be read, so only the cluster can say why.</source><translation>它没有节点。节点不在输入中或无法读取，因此只有集群才能说明原因。</translation></message>
<message><source>It is bound to {}, which is not among the nodes.</source><translation>它绑定到了 {}，而集群中没有该节点。</translation></message>
<message><source>It is gated: the scheduler does not look at it until {} is removed from its schedulingGates.</source><translation>它被调度门控拦住：在 {} 从它的 schedulingGates 中移除之前，调度器不会考虑它。</translation></message>
<message><source>It is larger than any node: it needs {}, and the largest, {}, has {} even when empty.</source><translation>它超出了任何节点的容量：它需要 {}，而最大的节点 {} 即使空载也只有 {}。</translation></message>
<message><source>It is left to the scheduler {}, whose profile is not in the input, so where it would go is unknown.</source><translation>它由调度器 {} 负责，而输入中没有该调度器的配置方案，因此无法得知它会去哪里。</translation></message>
<message><source>It is no longer Guaranteed, and must really need that little.</source><translation>它将不再是 Guaranteed，且必须确实只需要这么少。</translation></message>
<message><source>It is nominated to {}, and waits for the pods that it preempted there to stop.</source><translation>它已被提名到 {}，正在等待那里被它抢占的 Pod 停止。</translation></message>
<message><source>It is then Burstable.</source><translation>此后它是 Burstable。</translation></message>
<message><source>It is then served from two nodes.</source><translation>此后它由两个节点提供服务。</translation></message>
<message><source>It lowers the {} request of {}.</source><translation>它降低了 {1} 的 {0} 请求。</translation></message>
<message><source>It may run only {}, and there is no such node.</source><translation>它只能{}运行，而该节点不存在。</translation></message>
<message><source>It may then run on nodes that lack what it asked for.</source><translation>此后它可能运行在不具备其所需条件的节点上。</translation></message>
<message><source>It must be at least {}.</source><translation>至少要达到 {}。</translation></message>
<message><source>It must be at most {}.</source><translation>不能超过 {}。</translation></message>
<message><source>It must be from {} to {}.</source><translation>必须在 {} 到 {} 之间。</translation></message>
<message><source>It must be near a pod with {}</source><translation>它必须靠近带有 {} 的 Pod</translation></message>
<message><source>It must be {}.</source><translation>必须是 {}。</translation></message>
<message><source>It needs a node with {}</source><translation>它需要提供 {} 的节点</translation></message>
<message><source>It needs a node {}</source><translation>它要求节点{}</translation></message>
<message><source>It needs {} {}, and no node has any.</source><translation>它需要 {} {}，而没有节点提供该资源。</translation></message>
<message><source>It runs on {}, placed by the scheduler {}.</source><translation>它运行在 {} 上，由调度器 {} 调度。</translation></message>
<message><source>It runs on {}, where it would not be placed now: {}. {}.</source><translation>它运行在 {} 上，但现在已不会被调度到那里：{}。{}。</translation></message>
<message><source>It runs on {}, which is not in the input.</source><translation>它运行在 {} 上，该节点不在输入中。</translation></message>
<message><source>It runs on {}. {}.</source><translation>它运行在 {} 上。{}。</translation></message>
<message><source>It scales down {}.</source><translation>它缩容了 {}。</translation></message>
<message><source>It sets nodeName on {}, which passes the scheduler by.</source><translation>它为 {} 设置了 nodeName，绕过了调度器。</translation></message>
<message><source>It switches off one of the scheduler's plugins.</source><translation>它关闭了调度器的一个插件。</translation></message>
<message><source>It takes a volume from {}.</source><translation>它去掉了 {} 的一个卷。</translation></message>
<message><source>It takes more pods than {} allows.</source><translation>它移除的 Pod 超过了 {} 允许的数量。</translation></message>
<message><source>It takes the label {}={} from {}.</source><translation>它去掉了 {2} 的标签 {0}={1}。</translation></message>
<message><source>It takes the taint {} from {}.</source><translation>它去掉了 {1} 的污点 {0}。</translation></message>
<message><source>It then competes with the cluster's own components.</source><translation>此后它会与集群自身的组件争用资源。</translation></message>
<message><source>It then covers pods.</source><translation>此后它就能覆盖到 Pod。</translation></message>
<message><source>It then spreads over nodes only.</source><translation>此后它只按节点分布。</translation></message>
<message><source>It then takes room on nodes that were set apart.</source><translation>此后它会占用专用节点的资源。</translation></message>
<message><source>It waits for the claim {}, which {}{}.</source><translation>它在等待 PVC {}，而该 PVC {}{}。</translation></message>
<message><source>It was deleted before it got a node.</source><translation>它在分配到节点之前就被删除了。</translation></message>
<message><source>It was {}. {} new, {} cleared, {} as before.</source><translation>当时的结论是{}。新增 {} 个，消除 {} 个，{} 个不变。</translation></message>
<message><source>It weakens {} too far: the pods that it keeps fall to {}, and must be at least {}.</source><translation>它把 {} 放得太宽：所保证的 Pod 降到了 {} 个，而至少要有 {} 个。</translation></message>
<message><source>It would be refused: {}.</source><translation>它会被拒绝：{}。</translation></message>
<message><source>It would preempt {} on {}{}.</source><translation>它会抢占 {1} 上的 {0}{2}。</translation></message>
<message><source>It {} {}.</source><translation>它{} {}。</translation></message>
<message><source>Its claim {} is bound to volume {}, which is {}, and no node is there.</source><translation>它的 PVC {} 绑定到卷 {}，该卷{}，而那里没有节点。</translation></message>
<message><source>Its disk (claim {}) is {}</source><translation>它的磁盘（PVC {}）{}</translation></message>
<message><source>Its disk starts empty, and 10Gi is only a guess.</source><translation>它的磁盘起初是空的，10Gi 也只是估计值。</translation></message>
<message><source>Its pods may then stay on the tainted node.</source><translation>此后它的 Pod 可以留在带污点的节点上。</translation></message>
<message><source>Its spread by {} (maxSkew {})</source><translation>它按 {} 的拓扑分布（maxSkew {}）</translation></message>
<message><source>Its spread rule allows only the nodes with the fewest of its pods</source><translation>它的拓扑分布规则只允许同类 Pod 最少的节点</translation></message>
<message><source>Its spread rule leaves only {} {}</source><translation>它的拓扑分布规则只留下 {} {}</translation></message>
<message><source>Its use is not in the input, so that is only a starting value.</source><translation>输入中没有它的用量，因此这只是一个起始值。</translation></message>
<message><source>Its {} {} is {}{}.</source><translation>它的 {} {} 来自 {}{}。</translation></message>
<message><source>Job {} fails: {}.</source><translation>Job {} 失败：{}。</translation></message>
<message><source>Karpenter through a peak</source><translation>Karpenter 应对高峰</translation></message>
<message><source>Kubernetes 1.{} is judged by the rules of 1.{}.</source><translation>Kubernetes 1.{} 按 1.{} 的规则判断。</translation></message>
<message><source>Label {} with {}</source><translation>为 {} 添加标签 {}</translation></message>
<message><source>Last change after</source><translation>最后一次变化的时间</translation></message>
<message><source>Last reading</source><translation>最后读数</translation></message>
<message><source>Latency</source><translation>延迟</translation></message>
<message><source>Later pods need the same change where they are defined.</source><translation>以后的 Pod 也需要在定义处做同样的修改。</translation></message>
<message><source>Leave {} to the default scheduler</source><translation>将 {} 交给默认调度器</translation></message>
<message><source>Leaves {} without a budget.</source><translation>会使 {} 失去干扰预算的保护。</translation></message>
<message><source>Left out, as the change is not the cause: {}.</source><translation>与此变更无关，已略去：{}。</translation></message>
<message><source>Left out: {} {}</source><translation>已略去：{} {}</translation></message>
<message><source>Let the waiting {} tolerate {}</source><translation>让等待中的 Pod{0:.0} 容忍 {1}</translation></message>
<message><source>Let {} give up pods that are not Ready (AlwaysAllow)</source><translation>让 {} 放行未就绪的 Pod（AlwaysAllow）</translation></message>
<message><source>Let {} tolerate {}</source><translation>让 {} 容忍 {}</translation></message>
<message><source>Listing {} was forbidden, as {} says.</source><translation>据 {1} 记载，列出 {0} 被禁止。</translation></message>
<message><source>Load on each</source><translation>每个的负载</translation></message>
<message><source>Longest wait for a node</source><translation>等待节点的最长时间</translation></message>
<message><source>Looking for an order that finishes</source><translation>正在寻找能够完成的顺序</translation></message>
<message><source>Looking for fixes</source><translation>正在寻找修复方案</translation></message>
<message><source>Looking for nodes to add</source><translation>正在寻找需要添加的节点</translation></message>
<message><source>Loosen {} to maxUnavailable 1</source><translation>将 {} 放宽为 maxUnavailable 1</translation></message>
<message><source>Loosen {} to {} {}</source><translation>将 {} 放宽为 {} {}</translation></message>
<message><source>Losing zone</source><translation>失去可用区</translation></message>
<message><source>Lower the {} request of {}{} from {} to {}</source><translation>将 {2} {1}的 {0} 请求从 {3} 降到 {4}</translation></message>
<message><source>Make room on {} by moving {} away</source><translation>迁走 {1}，在 {0} 上腾出空间</translation></message>
<message><source>Make the {} of {} to {} a preference</source><translation>将 {1} 对 {2} 的{0}改为偏好</translation></message>
<message><source>Mark {} as out of service, so that its pods are given up</source><translation>将 {} 标记为停止服务，以释放其上的 Pod</translation></message>
<message><source>Memory</source><translation>内存</translation></message>
<message><source>Mend the pods that are not Ready, or set unhealthyPodEvictionPolicy to AlwaysAllow.</source><translation>请修复未就绪的 Pod，或将 unhealthyPodEvictionPolicy 设为 AlwaysAllow。</translation></message>
<message><source>Mend the pods that are not Ready.</source><translation>请修复未就绪的 Pod。</translation></message>
<message><source>Met, of {}: {}. --checklist shows each.</source><translation>{}中达标的数量：{}。--checklist 可逐个显示。</translation></message>
<message><source>More nodes are wanted than the {} that an autoscaler launches in one run.</source><translation>所需节点超过了自动扩缩器在单次模拟中可启动的 {} 个。</translation></message>
<message><source>More nodes will not help.</source><translation>增加节点也无济于事。</translation></message>
<message><source>More nodes would not help: no copy of an existing node can take the pods that stay Pending.</source><translation>增加节点也无济于事：任何现有节点的副本都容纳不了仍处于 Pending 的 Pod。</translation></message>
<message><source>Most Ready pods of {} with one {}: {}.</source><translation>{} 在同一 {} 中最多的就绪 Pod 数：{}。</translation></message>
<message><source>Most free on a node</source><translation>单节点最大空闲</translation></message>
<message><source>Moving to EKS Auto Mode</source><translation>迁移到 EKS Auto Mode</translation></message>
<message><source>Narrow the selectors until each pod has one budget.</source><translation>请收窄选择算符，使每个 Pod 只受一个预算约束。</translation></message>
<message><source>Narrow {} ({}) to leave {} to PDB {} ({})</source><translation>收窄 {}（{}），把 {} 留给 PDB {}（{}）</translation></message>
<message><source>Neither</source><translation>都不用</translation></message>
<message><source>Neither Kubernetes nor a readiness rule acts on the condition {}.{}</source><translation>Kubernetes 和就绪规则都不会对状况 {} 作出反应。{}</translation></message>
<message><source>New blockers</source><translation>新的阻碍</translation></message>
<message><source>No autoscaler adds nodes or replicas.</source><translation>没有自动扩缩器增加节点或副本。</translation></message>
<message><source>No autoscaler of {} reads {} when that load is set.</source><translation>设置该负载时，{} 没有任何自动扩缩器读取 {}。</translation></message>
<message><source>No choice of the prediction comes true. Of the first: {}</source><translation>预测的选项都不成立。第一个选项：{}</translation></message>
<message><source>No drain of {} has finished.</source><translation>对 {} 的腾空还没有完成过。</translation></message>
<message><source>No harm was found, but for {} of {} that is not certain. {}</source><translation>未发现损害，但 {1}中有 {0} 个并不确定。{2}</translation></message>
<message><source>No latent risk was found, but not everything could be checked.</source><translation>未发现潜在风险，但有些内容未能检查。</translation></message>
<message><source>No latent risk was found.</source><translation>未发现潜在风险。</translation></message>
<message><source>No longer so</source><translation>已不再存在</translation></message>
<message><source>No node can ever satisfy all of its node affinity at once. The nearest miss is {}: {}.</source><translation>没有节点能同时满足它的全部节点亲和性。最接近的是 {}：{}。</translation></message>
<message><source>No node can ever satisfy all of {} and {}.</source><translation>不可能有节点同时满足{}以及{}。</translation></message>
<message><source>No node can ever satisfy both {} and {}.</source><translation>不可能有节点同时满足{}和{}。</translation></message>
<message><source>No node can take it: {}.</source><translation>没有节点能容纳它：{}。</translation></message>
<message><source>No node has the label {}, so no zone can fail.</source><translation>没有节点带有标签 {}，因此无法模拟可用区故障。</translation></message>
<message><source>No node matches {}, or any other of its terms.</source><translation>没有节点匹配{}，也不匹配它的其他任何条件。</translation></message>
<message><source>No node matches {}.</source><translation>没有节点匹配{}。</translation></message>
<message><source>No node or disk is in the zone "{}", so it is taken to be a new one.{}</source><translation>可用区“{}”中没有节点或磁盘，因此视为新的可用区。{}</translation></message>
<message><source>No other node could take it</source><translation>没有其他节点能容纳它</translation></message>
<message><source>No pod is against its policy.</source><translation>没有 Pod 违反它的策略。</translation></message>
<message><source>No pod is evicted.</source><translation>没有 Pod 被驱逐。</translation></message>
<message><source>No pod moves.</source><translation>没有 Pod 迁移。</translation></message>
<message><source>No pod on any node matches --pod-selector={}, so the drain tests nothing.</source><translation>所有节点上都没有 Pod 匹配 --pod-selector={}，因此这次腾空什么也没有验证。</translation></message>
<message><source>No running pod moves, and no workload or budget ends worse off.</source><translation>运行中的 Pod 都没有迁移，也没有工作负载或干扰预算最终变差。</translation></message>
<message><source>No {} could be read: {}.</source><translation>无法读取任何 {}：{}。</translation></message>
<message><source>NoExecute taint</source><translation>NoExecute 污点</translation></message>
<message><source>NoExecute taint lifted, as every node is unready</source><translation>所有节点都未就绪，NoExecute 污点被撤除</translation></message>
<message><source>Node</source><translation>节点</translation></message>
<message><source>Node group {0} grows, and its maximum size is not known, so it is assumed to have room. Give it with: configure cluster-autoscaler max.{0}=N</source><translation>节点组 {0} 会扩容，而它的最大规模未知，因此假定仍有余量。可以这样指定：configure cluster-autoscaler max.{0}=N</translation></message>
<message><source>Node group {} was given a minimum of {}, above its maximum of {}.</source><translation>节点组 {} 的最小规模被设为 {}，高于其最大规模 {}。</translation></message>
<message><source>NodePool {} has a node class of kind {}, and the instance table is of EC2. Give your own with: configure cost instance-types=FILE</source><translation>NodePool {} 的节点类属于 {}，而实例表是 EC2 的。可以这样提供你自己的表：configure cost instance-types=FILE</translation></message>
<message><source>NodePool {} has a requirement on {}, which the instance table does not hold, so its new nodes are only assumed to meet it.</source><translation>NodePool {} 对 {} 有要求，而实例表中没有该信息，因此只能假定它的新节点满足要求。</translation></message>
<message><source>NodePool {} has nodes, but is not in the input, so what becomes of them is unknown. Add it (kubectl get nodepools -o yaml).</source><translation>NodePool {} 有节点，却不在输入中，因此无法得知这些节点会怎样。请补上它（kubectl get nodepools -o yaml）。</translation></message>
<message><source>NodePool {} launches {} nodes, and the cluster had none. An image that is not built for them will not start.</source><translation>NodePool {} 会启动 {} 节点，而集群原先没有这种节点。未针对该架构构建的镜像将无法启动。</translation></message>
<message><source>NodePool {} wants {} values of {} to choose from (minValues), and the instance table has {} for {}, so it may launch nothing.</source><translation>NodePool {0} 要求 {2} 至少有 {1} 个可选值（minValues），而实例表中适合 {4} 的只有 {3} 个，因此它可能不会启动任何节点。</translation></message>
<message><source>NodePool {} wants {}, and it has {}</source><translation>NodePool {} 要求 {}，而它是 {}</translation></message>
<message><source>NodePool {} {}</source><translation>NodePool {} {}</translation></message>
<message><source>Nodes</source><translation>节点</translation></message>
<message><source>Nodes ({}): {}.</source><translation>节点数（{}）：{}。</translation></message>
<message><source>Nodes after</source><translation>之后的节点数</translation></message>
<message><source>Nodes before</source><translation>之前的节点数</translation></message>
<message><source>Nodes could not be read, so where pods would go is unknown.</source><translation>无法读取节点，因此无法得知 Pod 会去哪里。</translation></message>
<message><source>Nodes launched</source><translation>启动的节点</translation></message>
<message><source>Nodes removed</source><translation>移除的节点</translation></message>
<message><source>Nodes that a readiness rule holds back</source><translation>被就绪规则拦住的节点</translation></message>
<message><source>Nodes that {} keeps</source><translation>{} 保留的节点</translation></message>
<message><source>Nodes to add</source><translation>需要添加的节点</translation></message>
<message><source>Nodes without a zone, which never fail here</source><translation>没有可用区的节点（此处不会故障）</translation></message>
<message><source>Nominated</source><translation>已提名</translation></message>
<message><source>Not all {}s could be listed, as {} says.</source><translation>据 {1} 记载，未能列出全部 {0}。</translation></message>
<message><source>Not certain: {}</source><translation>不确定：{}</translation></message>
<message><source>Not checked</source><translation>未检查</translation></message>
<message><source>Not known</source><translation>未知之处</translation></message>
<message><source>Not modelled, like any pods that they have yet to make: {}.</source><translation>以下内容及其尚未创建的 Pod 均未建模：{}。</translation></message>
<message><source>Not simulated</source><translation>未模拟</translation></message>
<message><source>NotCreated</source><translation>未能创建</translation></message>
<message><source>NotReady</source><translation>未就绪</translation></message>
<message><source>Notes</source><translation>备注</translation></message>
<message><source>Nothing is given up to get there</source><translation>没有为达成目标而作出牺牲</translation></message>
<message><source>Nothing matches the step "{}", so it does nothing.</source><translation>步骤“{}”没有匹配项，因此不起作用。</translation></message>
<message><source>Nothing replaces what it lost.</source><translation>它失去的 Pod 不会得到补充。</translation></message>
<message><source>Nothing was found that the change makes worse, but that is not certain.</source><translation>未发现此变更使任何方面变差，但并不确定。</translation></message>
<message><source>Now</source><translation>当前</translation></message>
<message><source>OOM kill</source><translation>OOM 终止</translation></message>
<message><source>Objects may be missing, since an error was saved with the data at {} ({}).</source><translation>{} 处有错误信息与数据保存在一起（{}），可能缺少部分对象。</translation></message>
<message><source>Of the pods with {}, {}.</source><translation>带有 {} 的 Pod 中，{}。</translation></message>
<message><source>On another node the pod is only assumed to start.</source><translation>Pod 换到其他节点后能够启动只是假定。</translation></message>
<message><source>On the way</source><translation>过程中</translation></message>
<message><source>On {}, {} is held by {}.</source><translation>在 {} 上，{} 被 {} 占用。</translation></message>
<message><source>One pod may then always be evicted.</source><translation>此后总能驱逐一个 Pod。</translation></message>
<message><source>Only for a machine that is not coming back.</source><translation>仅适用于不会再恢复的机器。</translation></message>
<message><source>Only if it can run more than one copy.</source><translation>前提是它能运行多个副本。</translation></message>
<message><source>Only if it really needs that little.</source><translation>前提是它确实只需要这么少。</translation></message>
<message><source>Only if old and new pods may run side by side.</source><translation>前提是新旧 Pod 可以同时运行。</translation></message>
<message><source>Only if that claim's data is meant for it.</source><translation>前提是该 PVC 的数据确实是给它用的。</translation></message>
<message><source>Only if that kind of disk will do.</source><translation>前提是这种磁盘能满足需要。</translation></message>
<message><source>Only if the label is true of that node.</source><translation>前提是该标签符合节点的实际情况。</translation></message>
<message><source>Only if {} is not meant to run: it has placed no pod here.</source><translation>前提是本来就不打算运行 {}：它在此没有调度过任何 Pod。</translation></message>
<message><source>Only once the machine is known to be off: two copies of a pod can corrupt its data.</source><translation>必须先确认机器已关机：同一个 Pod 的两份实例可能损坏数据。</translation></message>
<message><source>Only reads, and was not simulated: {}</source><translation>只读操作，未模拟：{}</translation></message>
<message><source>Only the lesson decides what fails, what recovers and what the load is.</source><translation>什么故障、什么恢复、负载多大，只能由课程决定。</translation></message>
<message><source>Other pods then keep off.</source><translation>此后其他 Pod 不会再调度过来。</translation></message>
<message><source>Overwrites a label that other pods may rely on.</source><translation>会覆盖其他 Pod 可能依赖的标签。</translation></message>
<message><source>PDB {} allows no more evictions</source><translation>PDB {} 不再允许驱逐</translation></message>
<message><source>PDB {} lets its pods go only in turn, which holds {} for about {}.</source><translation>PDB {} 只允许它的 Pod 逐个退出，使 {} 耽搁约 {}。</translation></message>
<message><source>PDB {} needs {}, and falls to {} when {} {}.</source><translation>PDB {0} 需要 {1}，而在 {3} {4}时降到了 {2} 个。</translation></message>
<message><source>PDB {} reports {} and allows no eviction, though more are healthy. Evictions are refused until it is recounted, which any edit of it brings about.</source><translation>PDB {} 报告有 {}，不允许驱逐，而实际健康的更多。在重新统计之前驱逐都会被拒绝；对它做任何编辑即可触发重新统计。</translation></message>
<message><source>PDB {} then covers no pod.</source><translation>此后 PDB {} 不再覆盖任何 Pod。</translation></message>
<message><source>Packed</source><translation>紧凑</translation></message>
<message><source>Packed: the fewest nodes that could hold them. Stranded: free on nodes too full for a median pod.</source><translation>紧凑：容纳这些 Pod 所需的最少节点数。闲置：节点上已放不下中位大小 Pod 的空闲资源。</translation></message>
<message><source>Peak</source><translation>峰值</translation></message>
<message><source>Pending pods of {}: {}.</source><translation>{} 处于 Pending 的 Pod 数：{}。</translation></message>
<message><source>Pod Security might refuse a new pod, and namespace selectors cannot be matched</source><translation>Pod 安全准入可能拒绝新 Pod，且无法匹配命名空间选择算符</translation></message>
<message><source>Pods left Pending</source><translation>仍为 Pending 的 Pod</translation></message>
<message><source>Pods of {} that were removed: {}.</source><translation>{} 被移除的 Pod 数：{}。</translation></message>
<message><source>Pods on the pool</source><translation>节点池上的 Pod</translation></message>
<message><source>Pods run on nodes without a zone, which may fail with any: {}.</source><translation>有 Pod 运行在没有可用区的节点上，这些节点可能随任一可用区故障：{}。</translation></message>
<message><source>Pods that are there stay until they restart. Set the taint in the pool's own configuration too, or new nodes will lack it.</source><translation>已在那里的 Pod 会保留到重启为止。请同时在节点池自身的配置中设置该污点，否则新节点不会带有它。</translation></message>
<message><source>Pods that it evicted</source><translation>它驱逐的 Pod</translation></message>
<message><source>Pool</source><translation>节点池</translation></message>
<message><source>Pools, by requests</source><translation>节点池（按资源请求）</translation></message>
<message><source>Preempts {}.</source><translation>会抢占 {}。</translation></message>
<message><source>Prices: {}.{}</source><translation>价格：{}。{}</translation></message>
<message><source>PriorityClass {} is not in the input, so its pods are given priority 0.</source><translation>输入中没有 PriorityClass {}，因此其 Pod 的优先级按 0 计。</translation></message>
<message><source>Production checklist (good habits, not risks)</source><translation>生产环境检查清单（良好实践，并非风险）</translation></message>
<message><source>Question</source><translation>问题</translation></message>
<message><source>Raise minReplicas of the autoscaler {} to {}</source><translation>将自动扩缩器 {} 的 minReplicas 调高到 {}</translation></message>
<message><source>Raise minReplicas, or set maxUnavailable to 1.</source><translation>请调高 minReplicas，或将 maxUnavailable 设为 1。</translation></message>
<message><source>Raise {} to {}</source><translation>将 {} 调高到 {}</translation></message>
<message><source>Reading {}</source><translation>正在读取 {}</translation></message>
<message><source>Ready</source><translation>就绪</translation></message>
<message><source>Ready pods at once → after failover → after manual cleanup</source><translation>就绪的 Pod：故障当时 → 故障转移后 → 手动清理后</translation></message>
<message><source>Ready pods of {} at the worst moment: {}.</source><translation>{} 在最差时刻就绪的 Pod 数：{}。</translation></message>
<message><source>Ready pods of {}: {}.</source><translation>{} 就绪的 Pod 数：{}。</translation></message>
<message><source>Refused</source><translation>被拒绝</translation></message>
<message><source>Remain</source><translation>剩余</translation></message>
<message><source>Remove the finalizers of {}</source><translation>移除 {} 的 finalizer</translation></message>
<message><source>Remove the scheduling gates</source><translation>移除调度门控</translation></message>
<message><source>Remove the taint {} from {}</source><translation>移除 {1} 上的污点 {0}</translation></message>
<message><source>Replace {}</source><translation>替换 {}</translation></message>
<message><source>Replacement lands on</source><translation>替代 Pod 的去向</translation></message>
<message><source>Replacing the nodes</source><translation>正在替换节点</translation></message>
<message><source>Replacing {} meets no known blocker, but that is not certain. {}</source><translation>替换 {}没有遇到已知的阻碍，但并不确定。{}</translation></message>
<message><source>Replacing {} meets {}: {}.</source><translation>替换 {}会遇到 {}：{}。</translation></message>
<message><source>Replacing {} takes about {}, with {}.</source><translation>替换 {}约需 {}，共 {}。</translation></message>
<message><source>Replicas ({})</source><translation>副本数（{}）</translation></message>
<message><source>Request the cpu and memory that it usually uses.</source><translation>请按它的日常用量请求 cpu 和 memory。</translation></message>
<message><source>Requests of a pod (Vertical Pod Autoscaler)</source><translation>单个 Pod 的资源请求（Vertical Pod Autoscaler）</translation></message>
<message><source>Restart the workload</source><translation>重启工作负载</translation></message>
<message><source>Restart {}, so that its rule spreads it over {}</source><translation>重启 {}，让它按自己的规则分布到各{}</translation></message>
<message><source>Restarts that pod on another node.</source><translation>会在另一个节点上重启该 Pod。</translation></message>
<message><source>Restore what its node has lost, or relax the rule, before the pod restarts.</source><translation>请在 Pod 重启之前恢复节点失去的条件，或放宽规则。</translation></message>
<message><source>Restore what its template names, or change the template.</source><translation>请恢复其模板所引用的对象，或修改模板。</translation></message>
<message><source>Risks</source><translation>风险</translation></message>
<message><source>Roll {} with {}</source><translation>以 {1} 滚动更新 {0}</translation></message>
<message><source>Rolls {} of {}.</source><translation>会滚动替换 {1} 的 {0}。</translation></message>
<message><source>Routing</source><translation>路由</translation></message>
<message><source>Rule</source><translation>规则</translation></message>
<message><source>Run two replicas on different nodes, under a budget.</source><translation>请在不同节点上运行两个副本，并设置干扰预算。</translation></message>
<message><source>RuntimeClass {} is not in the input, so its overhead and node selector are left out.</source><translation>输入中没有 RuntimeClass {}，因此未计入它的开销和节点选择算符。</translation></message>
<message><source>Same node</source><translation>同节点</translation></message>
<message><source>Same zone</source><translation>同可用区</translation></message>
<message><source>Scale {} from {} to {} replicas</source><translation>将 {} 从 {} 个副本调整为 {} 个</translation></message>
<message><source>Scaled</source><translation>已扩缩</translation></message>
<message><source>Scanning {}</source><translation>正在扫描 {}</translation></message>
<message><source>Scheduled</source><translation>已调度</translation></message>
<message><source>Service or workload</source><translation>Service 或工作负载</translation></message>
<message><source>Set maxUnavailable to 1, or make room for one more pod.</source><translation>请将 maxUnavailable 设为 1，或腾出能多放一个 Pod 的空间。</translation></message>
<message><source>Set maxUnavailable to 1.</source><translation>请将 maxUnavailable 设为 1。</translation></message>
<message><source>Set {}: {} on the {} spread of {}</source><translation>在 {3} 按 {2} 的拓扑分布上设置 {0}: {1}</translation></message>
<message><source>Shift away from an ailing zone</source><translation>把流量移出异常的可用区</translation></message>
<message><source>Short</source><translation>副本不足</translation></message>
<message><source>Sifting {}</source><translation>正在筛选 {}</translation></message>
<message><source>Simulation only: {}</source><translation>仅用于模拟：{}</translation></message>
<message><source>Since {}</source><translation>相比 {}</translation></message>
<message><source>Skips the clean-up that they stand for.</source><translation>会跳过它们所代表的清理工作。</translation></message>
<message><source>Slots</source><translation>Pod 名额</translation></message>
<message><source>Small enough to take in at a glance, with one pod that fits nowhere. Select it under Pending, and each node says why it turns the pod away.</source><translation>小到一眼就能看全，其中有一个 Pod 无处可放。在 Pending 下选择它，每个节点都会说明为何拒绝它。</translation></message>
<message><source>Solution {} does not meet the goal.</source><translation>解法 {} 没有达成目标。</translation></message>
<message><source>Solution {} meets the goal.</source><translation>解法 {} 达成了目标。</translation></message>
<message><source>Some DaemonSets are not in the input, so which of them run on a new or relabelled node is unknown.</source><translation>部分 DaemonSet 不在输入中，因此无法得知其中哪些会运行在新增或改了标签的节点上。</translation></message>
<message><source>Some pods have no creationTimestamp, so whether {} evicts them is unknown.</source><translation>部分 Pod 没有 creationTimestamp，因此无法得知 {} 是否会驱逐它们。</translation></message>
<message><source>Some pods run on nodes that are not in the input: {}.</source><translation>部分 Pod 运行在输入中没有的节点上：{}。</translation></message>
<message><source>Sonobuoy collected only the objects that match {}.</source><translation>Sonobuoy 只收集了匹配 {} 的对象。</translation></message>
<message><source>Sonobuoy's query failed</source><translation>Sonobuoy 的查询失败</translation></message>
<message><source>Spread them over zones, with nodes and disks that allow it.</source><translation>请把它们分布到多个可用区，并配备相应的节点和磁盘。</translation></message>
<message><source>Spread them with a topology constraint or anti-affinity.</source><translation>请用拓扑分布约束或反亲和性把它们分散开。</translation></message>
<message><source>Step {} does not finish: {}</source><translation>步骤 {} 没有完成：{}</translation></message>
<message><source>Step {} is not allowed. {}</source><translation>步骤 {} 不被允许。{}</translation></message>
<message><source>Step {} is predicted to be {}.</source><translation>步骤 {} 的预测结果是{}。</translation></message>
<message><source>Step {} is refused: {}</source><translation>步骤 {} 被拒绝：{}</translation></message>
<message><source>Step {} names an object of a kind that could not be read, so what it does is unknown.</source><translation>步骤 {} 指定的对象属于无法读取的类别，因此其效果未知。</translation></message>
<message><source>Step {} names the simulated pod {}, which will have another name on a real cluster.</source><translation>步骤 {} 指定了模拟出的 Pod {}，它在真实集群中会有别的名称。</translation></message>
<message><source>Step {} only reads, so it is skipped.</source><translation>步骤 {} 是只读操作，已跳过。</translation></message>
<message><source>Step {} {}.</source><translation>步骤 {} {}。</translation></message>
<message><source>Step {}. Predicted: {}</source><translation>步骤 {}。预测：{}</translation></message>
<message><source>Steps that end {}: {}.</source><translation>结果为{}的步骤数：{}。</translation></message>
<message><source>Steps tried with kubewhatif on {}.&#10;Predicted: {}. {}&#10;&#10;This changes a real cluster: {}. It stops at the first command that fails.</source><translation>用 kubewhatif 在 {} 上试过的步骤。&#10;预测：{}。{}&#10;&#10;此脚本会修改真实集群：{}。遇到第一条失败的命令即停止。</translation></message>
<message><source>Still unsafe: {}</source><translation>仍不安全：{}</translation></message>
<message><source>Stranded</source><translation>闲置</translation></message>
<message><source>Strategies</source><translation>策略</translation></message>
<message><source>Strategy</source><translation>策略</translation></message>
<message><source>Taint</source><translation>污点</translation></message>
<message><source>Taint {} with {}</source><translation>为 {} 添加污点 {}</translation></message>
<message><source>Take care</source><translation>注意</translation></message>
<message><source>Taken as done, by their kubelet's version: {}.</source><translation>根据 kubelet 版本视为已完成：{}。</translation></message>
<message><source>That is what it uses now, which may not be its peak.</source><translation>这是它当前的用量，未必是峰值。</translation></message>
<message><source>The HPA {} would undo that, so its minReplicas goes from {} to {} too.</source><translation>HPA {} 会撤销该修改，因此它的 minReplicas 也从 {} 改为 {}。</translation></message>
<message><source>The HorizontalPodAutoscaler {} keeps {} between {} and {} replicas, and may undo the change.</source><translation>HorizontalPodAutoscaler {} 将 {} 保持在 {} 到 {} 个副本之间，可能撤销此修改。</translation></message>
<message><source>The VPA follows the usage of search by evicting one pod a minute. The second time it asks for more CPU than any node has, and the new pod stays Pending.</source><translation>VPA 每分钟驱逐一个 Pod，以跟上 search 的用量。第二次调整时，它请求的 CPU 超过了任何节点的容量，新 Pod 便一直处于 Pending。</translation></message>
<message><source>The VerticalPodAutoscaler leaves pods of {} at their old size: {}.</source><translation>VerticalPodAutoscaler 让 {} 的 Pod 保持原有大小：{}。</translation></message>
<message><source>The VerticalPodAutoscaler {} would fit the pods of {} to a LimitRange, which is not modelled.</source><translation>VerticalPodAutoscaler {} 会按 LimitRange 调整 {} 的 Pod，这未建模。</translation></message>
<message><source>The add-on {} never came to rest, and was stopped.</source><translation>附加组件 {} 始终没有稳定下来，已被中止。</translation></message>
<message><source>The add-ons that act: {}.</source><translation>起作用的附加组件：{}。</translation></message>
<message><source>The annotation only makes Kubernetes recount PDB {}, whose status is stale.</source><translation>该注解只是让 Kubernetes 重新统计状态已过时的 PDB {}。</translation></message>
<message><source>The autoscaler can then read its use.</source><translation>此后自动扩缩器就能读取它的用量。</translation></message>
<message><source>The autoscaler {} cannot scale {} on {}: it reads use as a share of the request, and there is none for the container {}.</source><translation>自动扩缩器 {0} 无法依据 {2} 扩缩 {1}：它按用量占请求的比例计算，而容器 {3} 没有设置请求。</translation></message>
<message><source>The budget is met throughout.</source><translation>干扰预算始终得到满足。</translation></message>
<message><source>The budget lets its pods go.</source><translation>干扰预算会放行它的 Pod。</translation></message>
<message><source>The budget then keeps no pod running.</source><translation>此后该预算不再保证任何 Pod 运行。</translation></message>
<message><source>The budget then keeps only {} running.</source><translation>此后该预算只保证 {} 运行。</translation></message>
<message><source>The change breaks nothing, and adds warnings.</source><translation>此变更没有造成破坏，但带来了新的警告。</translation></message>
<message><source>The change makes nothing worse.</source><translation>此变更没有使任何方面变差。</translation></message>
<message><source>The change makes {} worse.</source><translation>此变更使 {}变差。</translation></message>
<message><source>The closest is {}={}, the only value of that key.</source><translation>最接近的是 {}={}，这也是该键唯一的取值。</translation></message>
<message><source>The cloud supplies every node, after the node-start-time of each autoscaler's settings.</source><translation>云平台总能提供节点，耗时取各自动扩缩器设置中的 node-start-time。</translation></message>
<message><source>The cluster has no nodes.</source><translation>集群中没有节点。</translation></message>
<message><source>The cluster-info dump in {} covers only {}, so the nodes may be fuller than they look. Take it with --all-namespaces.</source><translation>{} 中的 cluster-info 转储只涵盖 {}，节点可能比看上去更满。请加上 --all-namespaces 重新转储。</translation></message>
<message><source>The cluster-info dump in {} was cut short, so later namespaces are missing.</source><translation>{} 中的 cluster-info 转储被截断，缺少后面的命名空间。</translation></message>
<message><source>The cluster: {}.</source><translation>集群：{}。</translation></message>
<message><source>The deletion does not finish: Karpenter's finalizer holds {} until it is drained.</source><translation>删除无法完成：Karpenter 的 finalizer 会保留 {}，直到它被腾空。</translation></message>
<message><source>The deletion does not finish: claim {} stays Terminating while a pod uses it.</source><translation>删除无法完成：只要还有 Pod 在使用，PVC {} 就会一直处于 Terminating。</translation></message>
<message><source>The deletion does not finish: {} stays Terminating{}.</source><translation>删除无法完成：{} 一直处于 Terminating{}。</translation></message>
<message><source>The descheduler is on, but {}.</source><translation>Descheduler 已开启，但{}。</translation></message>
<message><source>The descheduler packs, the autoscaler shrinks</source><translation>Descheduler 装箱，自动扩缩器缩容</translation></message>
<message><source>The descheduler runs only at a deschedule step here; --with descheduler runs it at its interval.</source><translation>此处 Descheduler 只在 deschedule 步骤运行；使用 --with descheduler 可让它按间隔运行。</translation></message>
<message><source>The descheduler's priorityThreshold names the PriorityClass {}, which is not in the input, so its profile is not run.</source><translation>Descheduler 的 priorityThreshold 指定了输入中没有的 PriorityClass {}，因此不运行该配置方案。</translation></message>
<message><source>The drain finishes.</source><translation>腾空得以完成。</translation></message>
<message><source>The drain {}: {}.</source><translation>腾空{}：{}。</translation></message>
<message><source>The first cycle evicts a pod that comes straight back, because the scheduler spreads. Once it packs, the descheduler empties two nodes, one budgeted eviction at a time, and Cluster Autoscaler removes them.</source><translation>第一轮驱逐的 Pod 又回到了原节点，因为调度器倾向分散。改为装箱后，Descheduler 在干扰预算内逐个驱逐，清空两个节点，再由 Cluster Autoscaler 将它们移除。</translation></message>
<message><source>The goal is met before the learner does anything.</source><translation>学习者还没有动手，目标就已达成。</translation></message>
<message><source>The goal is unmet at the start.</source><translation>开始时目标尚未达成。</translation></message>
<message><source>The input covers only {}, so the nodes may be fuller than they look.</source><translation>输入只涵盖{}，因此节点可能比看上去更满。</translation></message>
<message><source>The input gives no sign that PodDisruptionBudgets were looked for in {}, where pods are disrupted. List them together with the pods (kubectl get pods,pdb -A -o json), or pass --assume-complete if there are no others.</source><translation>{} 中有 Pod 受到干扰，但输入中没有迹象表明查询过那里的 PodDisruptionBudget。请连同 Pod 一起导出（kubectl get pods,pdb -A -o json）；若确实没有其他的，请加上 --assume-complete。</translation></message>
<message><source>The input has no list of the pods in {}, so the nodes may be fuller than they look.</source><translation>输入中没有{} 的 Pod 列表，因此节点可能比看上去更满。</translation></message>
<message><source>The input has no pod of kube-system, so it seems to cover only some namespaces, and the nodes may be fuller than they look.</source><translation>输入中没有 kube-system 的 Pod，看来只涵盖部分命名空间，节点可能比看上去更满。</translation></message>
<message><source>The input holds a cluster's nodes and none of its pods, so what runs on them is unknown.</source><translation>输入中有集群的节点却没有任何 Pod，因此无法得知节点上运行着什么。</translation></message>
<message><source>The input holds fewer pods than PDB {} counts as healthy, so where the others run is unknown.</source><translation>输入中的 Pod 少于 PDB {} 所记的健康数量，因此无法得知其余 Pod 运行在哪里。</translation></message>
<message><source>The input holds fewer pods than the status of {} counts, so where the others run is unknown.</source><translation>输入中的 Pod 少于 {} 的 status 所记的数量，因此无法得知其余 Pod 运行在哪里。</translation></message>
<message><source>The input holds no PodDisruptionBudget, and no sign that any was looked for. Add them (kubectl get pdb -A -o yaml), or pass --assume-complete if there are none.</source><translation>输入中没有 PodDisruptionBudget，也没有迹象表明查询过。请补上（kubectl get pdb -A -o yaml）；若确实没有，请加上 --assume-complete。</translation></message>
<message><source>The input holds no PodDisruptionBudget{}, and no sign that any was looked for. Add them (kubectl get pods,pdb -A -o json), or pass --assume-complete if there are none.</source><translation>输入中{}没有 PodDisruptionBudget，也没有迹象表明查询过。请补上（kubectl get pods,pdb -A -o json）；若确实没有，请加上 --assume-complete。</translation></message>
<message><source>The input holds no nodes, so placement and rollouts were not checked.</source><translation>输入中没有节点，因此未检查调度和滚动更新。</translation></message>
<message><source>The input holds no nodes.</source><translation>输入中没有节点。</translation></message>
<message><source>The input mixes dumps of different moments: {} holds {}, which {} does not, and which may be gone.</source><translation>输入混合了不同时刻的转储：{} 含有 {}，而 {} 中没有，它们可能已不存在。</translation></message>
<message><source>The input seems to hold only the pods of {}, since no other node has even those of its DaemonSets, so the others may be fuller than they look.</source><translation>输入似乎只包含 {} 上的 Pod，因为其他节点上连 DaemonSet 的 Pod 都没有，所以它们可能比看上去更满。</translation></message>
<message><source>The lesson's own steps stay, and finish</source><translation>保留并完成课程自带的步骤</translation></message>
<message><source>The load on web rises to 8 cores, and its HPA doubles the replicas every 15 seconds. It wants 27, and the three nodes have no room for the last of them.</source><translation>web 的负载升到 8 核，其 HPA 每 15 秒把副本数翻一倍。它需要 27 个副本，而三个节点放不下最后几个。</translation></message>
<message><source>The load on web rises, its HPA adds replicas, some are Pending, and Karpenter launches nodes for them. When the load falls the replicas go, and then the nodes.</source><translation>web 的负载上升，HPA 增加副本，部分副本处于 Pending，Karpenter 为它们启动节点。负载回落后，副本先减少，节点随后也被移除。</translation></message>
<message><source>The manifest of {} omits placement fields that it has now. They are kept here, but kubectl removes those that an earlier apply set. To see that, give the earlier manifests to --old.</source><translation>{} 的清单省略了它现有的一些调度字段。此处予以保留，但 kubectl 会移除先前 apply 所设置的那些。若要查看这种效果，请用 --old 给出先前的清单。</translation></message>
<message><source>The nearest miss is {}: {}.</source><translation>最接近的是 {}：{}。</translation></message>
<message><source>The new node is tainted until its agent reports, so the fifth pod waits. When the agent on node-a fails later, that node is tainted too, and its pods stay.</source><translation>新节点在其代理程序报告之前一直带有污点，因此第五个 Pod 只能等待。之后 node-a 上的代理程序故障，该节点也被加上污点，但其上的 Pod 保持不动。</translation></message>
<message><source>The new pods of {} are limited to {} of memory, and an old one used {}, so they may be OOM-killed.</source><translation>{} 的新 Pod 内存限制为 {}，而某个旧 Pod 用了 {}，因此它们可能因 OOM 被终止。</translation></message>
<message><source>The next pod of {} would not run. {}</source><translation>{} 的下一个 Pod 将无法运行。{}</translation></message>
<message><source>The next rollout of {} would never finish. {}</source><translation>{} 的下一次滚动更新将永远无法完成。{}</translation></message>
<message><source>The nodes with {} look dedicated{}, but no taint keeps other pods off {}.{}</source><translation>带有 {} 的节点看起来是专用的{}，但没有污点阻止其他 Pod 调度到 {}。{}</translation></message>
<message><source>The nodes' values for that key are {}{}.</source><translation>节点上该键的取值有 {}{}。</translation></message>
<message><source>The patch sets {}, which {} does not have, so it is dropped.</source><translation>补丁设置了 {}，而 {} 没有该字段，因此被丢弃。</translation></message>
<message><source>The pod runs.</source><translation>Pod 得以运行。</translation></message>
<message><source>The pods are lost all the same.</source><translation>这些 Pod 仍然会丢失。</translation></message>
<message><source>The pods may then {} a {}.</source><translation>此后这些 Pod 可能{}同一 {}。</translation></message>
<message><source>The pods of {} are not in the input, so where they run is unknown.</source><translation>{} 的 Pod 不在输入中，因此无法得知它们运行在哪里。</translation></message>
<message><source>The replicas then part.</source><translation>此后副本会分散开。</translation></message>
<message><source>The rollout finishes.</source><translation>滚动更新得以完成。</translation></message>
<message><source>The rollout of {} does not finish.</source><translation>{} 的滚动更新无法完成。</translation></message>
<message><source>The rollout of {} ends with {} in {} and {} in {}, though its maxSkew is {}.{}</source><translation>{0} 滚动更新结束后，{2} 有 {1}，{4} 有 {3} 个，而它的 maxSkew 是 {5}。{6}</translation></message>
<message><source>The rollout of {} stalls with {} of {} pods Ready. {}</source><translation>{} 的滚动更新停滞，{}/{} 个 Pod 就绪。{}</translation></message>
<message><source>The rule {} keeps new nodes tainted ({}) until a `condition` step says that they are ready; `configure node-readiness report-after=1m` assumes it.</source><translation>规则 {} 会让新节点（{}）一直带有污点，直到 `condition` 步骤声明它们已就绪；`configure node-readiness report-after=1m` 可直接假定如此。</translation></message>
<message><source>The run was cancelled.</source><translation>模拟已取消。</translation></message>
<message><source>The running pods of {} also have {}, which the manifest lacks. New pods are assumed to get the same.</source><translation>{} 正在运行的 Pod 还带有清单中没有的 {}。假定新 Pod 也会如此。</translation></message>
<message><source>The schedule of {} is not understood, so it starts no Job.</source><translation>无法理解 {} 的时间表，因此它不会启动 Job。</translation></message>
<message><source>The scheduler does not know of that node's trouble, so keep it cordoned until it is mended.</source><translation>调度器并不知道该节点有问题，因此修好之前请保持封锁。</translation></message>
<message><source>The settings of {} are not yours to change in this lesson.</source><translation>本课不允许修改 {} 的设置。</translation></message>
<message><source>The shift evicts nothing. Services and workloads with Ready pods there: {}; with none elsewhere: {}.</source><translation>转移不会驱逐任何 Pod。在那里有就绪 Pod 的 Service 和工作负载：{} 个；其中在别处没有的：{} 个。</translation></message>
<message><source>The snapshot was written with {} objects and now holds {}.</source><translation>快照写入时有 {} 个对象，现在有 {} 个。</translation></message>
<message><source>The spread is then only a preference.</source><translation>此后拓扑分布只是偏好。</translation></message>
<message><source>The spread then holds.</source><translation>此后分布符合规则。</translation></message>
<message><source>The static NodePool {} asks for {} and has {}, and how Karpenter resizes it is not modelled.</source><translation>静态 NodePool {} 需要 {}，现有 {} 个，而 Karpenter 如何调整其规模并未模拟。</translation></message>
<message><source>The step succeeds.</source><translation>该步骤成功。</translation></message>
<message><source>The steps must end with: {}</source><translation>最后的步骤必须是：{}</translation></message>
<message><source>The verdict is {}.</source><translation>结论是{}。</translation></message>
<message><source>The web tier grows to 24 pods, and Karpenter launches the cheapest instance that holds those left Pending. After the peak it consolidates, and the cost per hour ends below where it began.</source><translation>web 层扩到 24 个 Pod，Karpenter 启动能容纳 Pending Pod 的最便宜实例。高峰过后它进行整合，每小时成本最终比开始时还低。</translation></message>
<message><source>The web tier grows to 24 pods, and the node group grows with it. Ten minutes after the peak, the nodes that are under half used are drained one by one, down to the minimum of the group.</source><translation>web 层扩到 24 个 Pod，节点组随之扩容。高峰过后十分钟，利用率不足一半的节点被逐个腾空，直到节点组的下限。</translation></message>
<message><source>The webhook {} is asked about each eviction, and may refuse it.</source><translation>每次驱逐都会询问 Webhook {}，它可能拒绝。</translation></message>
<message><source>The webhook {} must approve new pods, and at one point none of its own pods is Ready, so creating them fails until it is back.</source><translation>新 Pod 必须经 Webhook {} 批准，而它自己的 Pod 一度全部未就绪，因此在它恢复之前无法创建 Pod。</translation></message>
<message><source>The webhook {} must approve new pods, and {} serves it from {} alone. While that node drains or is down, creating them fails.</source><translation>新 Pod 必须经 Webhook {} 批准，而 {} 只在 {} 上提供该服务。该节点腾空或宕机期间将无法创建 Pod。</translation></message>
<message><source>The {} also reads {}, for which there is no figure, so {} may end with other than {} replicas. A `metric` step gives one.</source><translation>{} 还会读取 {}，但没有该数据，因此 {} 最终的副本数可能不是 {}。可用 `metric` 步骤提供。</translation></message>
<message><source>The {} and the {} both aim at {}, and get in each other's way.</source><translation>{} 和 {} 都以 {} 为目标，会互相干扰。</translation></message>
<message><source>The {} cannot follow the load on {}: {}.</source><translation>{} 无法跟随 {} 的负载：{}。</translation></message>
<message><source>The {} keeps {} between {} and {} replicas, and may undo the change.</source><translation>{} 将 {} 保持在 {} 到 {} 个副本之间，可能撤销此修改。</translation></message>
<message><source>The {} request of {}: {}.</source><translation>{1} 的 {0} 请求：{2}。</translation></message>
<message><source>The {} scales {} by a formula, which is not modelled.</source><translation>{} 按公式扩缩 {}，这未建模。</translation></message>
<message><source>The {} starts {} when {} is active, and there is no figure for that.</source><translation>{0} 会在 {2} 活跃时启动 {1}，但没有相应的数据。</translation></message>
<message><source>There are no steps, so nothing changes, and {} Pending.</source><translation>没有步骤，因此没有任何变化，{} 处于 Pending。</translation></message>
<message><source>There are no steps, so nothing changes.</source><translation>没有步骤，因此没有任何变化。</translation></message>
<message><source>There are {} descheduler policies, and only {} is run.</source><translation>共有 {} 份 Descheduler 策略，只运行 {}。</translation></message>
<message><source>There is no NodePool, so Karpenter does nothing. Apply one, or take each node group for one with: configure karpenter all-nodes=true</source><translation>没有 NodePool，因此 Karpenter 不起作用。请 apply 一个，或这样把每个节点组视为 NodePool：configure karpenter all-nodes=true</translation></message>
<message><source>Things were still changing at the horizon of {}; a longer --horizon shows how they end.</source><translation>到模拟时限 {} 时情况仍在变化；加长 --horizon 可以看到最终结果。</translation></message>
<message><source>This is a rollout deadlock: it needs an old pod to go, and none may go first ({}).</source><translation>这是滚动更新死锁：它需要一个旧 Pod 让位，但旧 Pod 都不能先退出（{}）。</translation></message>
<message><source>This leans on {} launched by {}{}, which the cloud is assumed to supply.</source><translation>此结果依赖于 {1} 启动的 {0}{2}，这里假定云平台能够提供。</translation></message>
<message><source>This overrides whatever set them, such as a queue.</source><translation>这会绕过设置门控的一方，例如某个队列。</translation></message>
<message><source>This step is missing: {}</source><translation>缺少这个步骤：{}</translation></message>
<message><source>Three nodes and a Pending pod</source><translation>三个节点和一个 Pending 的 Pod</translation></message>
<message><source>Together they have {} {} free, so the room is fragmented.</source><translation>它们合计空闲 {} {}，可见资源已碎片化。</translation></message>
<message><source>Traffic</source><translation>流量</translation></message>
<message><source>Traffic locality</source><translation>流量就近性</translation></message>
<message><source>Traffic, data replication and the control plane were not assessed.</source><translation>未评估流量、数据复制和控制平面。</translation></message>
<message><source>Trying again with more nodes</source><translation>正在增加节点后重试</translation></message>
<message><source>Trying each node</source><translation>正在逐个尝试节点</translation></message>
<message><source>Trying fixes</source><translation>正在尝试修复方案</translation></message>
<message><source>Trying other seeds</source><translation>正在尝试其他随机种子</translation></message>
<message><source>Type</source><translation>机型</translation></message>
<message><source>Uncordon {}</source><translation>解除对 {} 的封锁</translation></message>
<message><source>Usage: {}</source><translation>用法：{}</translation></message>
<message><source>Usage: {}.{}</source><translation>用法：{}。{}</translation></message>
<message><source>Verdict</source><translation>结论</translation></message>
<message><source>WARNING: {}</source><translation>警告：{}</translation></message>
<message><source>Wave</source><translation>批次</translation></message>
<message><source>Waves of {} ({})</source><translation>{} 的批次（{}）</translation></message>
<message><source>What calls across zones cost</source><translation>跨可用区调用要花多少钱</translation></message>
<message><source>When</source><translation>时机</translation></message>
<message><source>Where it can go also depends on {}.</source><translation>它能去哪里还取决于{}。</translation></message>
<message><source>Where the pods of {} go depends on {}.</source><translation>{} 的 Pod 去往何处取决于{}。</translation></message>
<message><source>Why</source><translation>原因</translation></message>
<message><source>With it</source><translation>采用此方案后</translation></message>
<message><source>With it and the other fixes</source><translation>采用此方案及其他修复方案后</translation></message>
<message><source>Workload</source><translation>工作负载</translation></message>
<message><source>Workloads down</source><translation>中断的工作负载</translation></message>
<message><source>Worse</source><translation>变差之处</translation></message>
<message><source>Zonal shift</source><translation>可用区转移</translation></message>
<message><source>Zone</source><translation>可用区</translation></message>
<message><source>Zones</source><translation>可用区</translation></message>
<message><source>a 32-bit integer</source><translation>32 位整数</translation></message>
<message><source>a 32-bit integer or a string</source><translation>32 位整数或字符串</translation></message>
<message><source>a CSV file of instance types and prices, in place of the bundled EC2 table</source><translation>列出实例类型和价格的 CSV 文件，用来代替内置的 EC2 表</translation></message>
<message><source>a JSON patch is a list of at most {} operations</source><translation>JSON 补丁应是最多含 {} 个操作的列表</translation></message>
<message><source>a NoExecute taint on {} removes each new pod</source><translation>{} 上的 NoExecute 污点会移除每个新 Pod</translation></message>
<message><source>a boolean</source><translation>布尔值</translation></message>
<message><source>a boolean (YAML reads {} as one): quote it</source><translation>布尔值（YAML 会把 {} 读作布尔值）：请加上引号</translation></message>
<message><source>a budget might block an eviction, or be broken</source><translation>干扰预算可能阻止驱逐，也可能被违反</translation></message>
<message><source>a budget needs a name, a selector and one bound. Usage: {}</source><translation>干扰预算需要名称、选择算符和一个界限。用法：{}</translation></message>
<message><source>a certificate authority is also set: keep one of the two</source><translation>同时还设置了证书机构：两者只能保留一个</translation></message>
<message><source>a claim stays Terminating</source><translation>有 PVC 一直处于 Terminating</translation></message>
<message><source>a condition's status is True, False or Unknown, not "{}"</source><translation>状况的取值是 True、False 或 Unknown，而不是“{}”</translation></message>
<message><source>a cordon</source><translation>封锁</translation></message>
<message><source>a disruption budget covers it</source><translation>受干扰预算保护</translation></message>
<message><source>a drain is unknown at best, unless --assume-complete says that there are none</source><translation>除非用 --assume-complete 声明确实没有，否则腾空的结果至多是未知</translation></message>
<message><source>a duration such as 90s or 10m</source><translation>90s 或 10m 这样的时长</translation></message>
<message><source>a hostPath or an emptyDir on disk keeps a node</source><translation>有 hostPath 或磁盘上的 emptyDir 时保留节点</translation></message>
<message><source>a key is empty or null</source><translation>有键为空或为 null</translation></message>
<message><source>a key must be a string, a number or a boolean</source><translation>键必须是字符串、数字或布尔值</translation></message>
<message><source>a key must be a string, a number or a boolean; if {{ }} marks a template, render it first</source><translation>键必须是字符串、数字或布尔值；若 {{ }} 表示模板，请先渲染</translation></message>
<message><source>a kube-system pod without a PDB keeps a node</source><translation>有不带 PDB 的 kube-system Pod 时保留节点</translation></message>
<message><source>a kubeconfig has {}, not {}; a dump or a manifest is read with --from</source><translation>kubeconfig 中应是 {}，而不是 {}；转储或清单请用 --from 读取</translation></message>
<message><source>a list</source><translation>列表</translation></message>
<message><source>a load is on a workload, and {} neither is one nor scales one</source><translation>负载应施加于工作负载，而 {} 既不是工作负载，也不扩缩工作负载</translation></message>
<message><source>a map</source><translation>映射</translation></message>
<message><source>a map: start each item with "- "</source><translation>映射：每一项都要以“- ”开头</translation></message>
<message><source>a minimum reads like deploy/web=2, sts/db=quorum or deploy/web=50%, not "{}"</source><translation>下限应写成 deploy/web=2、sts/db=quorum 或 deploy/web=50%，而不是“{}”</translation></message>
<message><source>a name</source><translation>名称</translation></message>
<message><source>a new pod might be given other requests, or be refused</source><translation>新 Pod 可能被赋予不同的资源请求，或被拒绝</translation></message>
<message><source>a newer kubewhatif saved this scenario, as version {}. This one reads up to version {}: upgrade to open it</source><translation>此场景由较新的 kubewhatif 以版本 {} 保存，当前程序最高只能读取版本 {}：请升级后再打开</translation></message>
<message><source>a newer list in it</source><translation>其中较新的列表</translation></message>
<message><source>a node is not drained</source><translation>有节点未腾空</translation></message>
<message><source>a number</source><translation>数字</translation></message>
<message><source>a number that is not negative</source><translation>非负数</translation></message>
<message><source>a number: quote it</source><translation>数字：请加上引号</translation></message>
<message><source>a pod came or went less than {} ago, its pool's consolidateAfter</source><translation>距上次有 Pod 进出还不到 {}（其节点池的 consolidateAfter）</translation></message>
<message><source>a pod is under two budgets</source><translation>有 Pod 同时受两个干扰预算约束</translation></message>
<message><source>a pod stays Terminating</source><translation>有 Pod 一直处于 Terminating</translation></message>
<message><source>a pod with a claim might not fit where it seems to</source><translation>带 PVC 的 Pod 可能放不到看似合适的节点上</translation></message>
<message><source>a pod with {}{}, which its anti-affinity forbids</source><translation>已有带 {} 的 Pod{}，这是它的反亲和性所禁止的</translation></message>
<message><source>a price above zero, such as 0.096</source><translation>大于零的价格，例如 0.096</translation></message>
<message><source>a quantity</source><translation>数量</translation></message>
<message><source>a quota might refuse a new pod</source><translation>配额可能拒绝新 Pod</translation></message>
<message><source>a quote is not closed</source><translation>引号没有闭合</translation></message>
<message><source>a quoted name and ':'</source><translation>带引号的名称和 ':'</translation></message>
<message><source>a redirect to {}, which is not followed</source><translation>重定向到 {}，不予跟随</translation></message>
<message><source>a result that moves a pod with a claim is unknown</source><translation>凡涉及迁移带 PVC 的 Pod 的结果都是未知</translation></message>
<message><source>a run with its add-on is unknown</source><translation>启用相应附加组件时结果未知</translation></message>
<message><source>a scenario has no field {}.{}</source><translation>场景没有字段 {}。{}</translation></message>
<message><source>a second rule</source><translation>另一条规则</translation></message>
<message><source>a setting is written ADDON.KEY=VALUE, not "{}"</source><translation>设置应写成 ADDON.KEY=VALUE，而不是“{}”</translation></message>
<message><source>a shell would expand the $ here, and nothing is ever run. Write the value out, or keep the $ with &lt;&lt;'{}'</source><translation>shell 会展开这里的 $，而此处从不执行任何命令。请直接写出值，或用 &lt;&lt;'{}' 保留 $</translation></message>
<message><source>a single YAML value in this document is longer than {} MiB</source><translation>此文档中有单个 YAML 值超过 {} MiB</translation></message>
<message><source>a step cannot change the namespace of later ones. Give each of them -n.</source><translation>步骤不能改变后续步骤的命名空间。请为每个步骤加上 -n。</translation></message>
<message><source>a step deletes it</source><translation>有步骤删除了它</translation></message>
<message><source>a string</source><translation>字符串</translation></message>
<message><source>a string: quote it</source><translation>字符串：请加上引号</translation></message>
<message><source>a table holds at most {} types</source><translation>一张表最多包含 {} 种机型</translation></message>
<message><source>a taint that it does not tolerate: {}</source><translation>带有它不容忍的污点：{}</translation></message>
<message><source>a term that is not empty</source><translation>一个非空条件</translation></message>
<message><source>a time</source><translation>时间</translation></message>
<message><source>a value</source><translation>一个值</translation></message>
<message><source>a volume for its claim {}</source><translation>它的 PVC {} 所需的卷</translation></message>
<message><source>a web page{}, as from a proxy or a login portal</source><translation>一个网页{}，像是来自代理或登录门户</translation></message>
<message><source>a webhook might refuse an eviction or a new pod</source><translation>Webhook 可能拒绝驱逐或新 Pod</translation></message>
<message><source>a whole number</source><translation>整数</translation></message>
<message><source>a whole number from 0 to 1000000000</source><translation>0 到 1000000000 之间的整数</translation></message>
<message><source>a whole number from {} to {}</source><translation>{} 到 {} 之间的整数</translation></message>
<message><source>a {} with {}</source><translation>在其所属的 {} 中{}</translation></message>
<message><source>about {}</source><translation>约 {}</translation></message>
<message><source>above the upper</source><translation>高于上</translation></message>
<message><source>added</source><translation>已添加</translation></message>
<message><source>adopted</source><translation>接管</translation></message>
<message><source>affinity</source><translation>亲和性</translation></message>
<message><source>after</source><translation>之后</translation></message>
<message><source>aliases expand to more than {} MiB</source><translation>别名展开后超过 {} MiB</translation></message>
<message><source>all are safe.</source><translation>全部安全。</translation></message>
<message><source>all replicas in one zone</source><translation>全部副本在同一可用区</translation></message>
<message><source>all workloads</source><translation>所有工作负载</translation></message>
<message><source>all {} nodes{}</source><translation>{1}全部 {0} 个节点都</translation></message>
<message><source>amd64 or arm64</source><translation>amd64 或 arm64</translation></message>
<message><source>an anchor contains an alias of itself</source><translation>锚点包含了指向自身的别名</translation></message>
<message><source>an assumption: by how many percent spot is cheaper than on-demand</source><translation>假设值：Spot 实例比按需实例便宜百分之多少</translation></message>
<message><source>an autoscaler might undo a change of replicas</source><translation>自动扩缩器可能撤销对副本数的修改</translation></message>
<message><source>an empty term</source><translation>空条件</translation></message>
<message><source>an extender</source><translation>某个调度扩展程序</translation></message>
<message><source>an instance table is at most {} MiB</source><translation>实例表最大为 {} MiB</translation></message>
<message><source>an integer</source><translation>整数</translation></message>
<message><source>an object</source><translation>对象</translation></message>
<message><source>an object is too large for a snapshot</source><translation>有对象太大，无法存入快照</translation></message>
<message><source>and {} more</source><translation>另有 {} 项</translation></message>
<message><source>another pod</source><translation>另一个 Pod</translation></message>
<message><source>another pod's anti-affinity</source><translation>其他 Pod 的反亲和性</translation></message>
<message><source>another scheduler</source><translation>其他调度器</translation></message>
<message><source>answered as "{}", and the kubeconfig says {}</source><translation>以“{}”应答，而 kubeconfig 中写的是 {}</translation></message>
<message><source>anti-affinity</source><translation>反亲和性</translation></message>
<message><source>anti-affinity to pods with {}</source><translation>对带有 {} 的 Pod 的反亲和性</translation></message>
<message><source>any labels</source><translation>任意标签</translation></message>
<message><source>apiVersion: only descheduler/v1alpha2 is read</source><translation>apiVersion：只读取 descheduler/v1alpha2</translation></message>
<message><source>apply takes its objects from files other than those of --old: apply -f NEW --old OLD</source><translation>apply 的对象要来自 --old 以外的文件：apply -f NEW --old OLD</translation></message>
<message><source>are still</source><translation>仍然</translation></message>
<message><source>as far as is known</source><translation>就目前所知是</translation></message>
<message><source>as-uid, as-groups and as-user-extra need a user in "as"</source><translation>as-uid、as-groups 和 as-user-extra 需要在“as”中指定用户</translation></message>
<message><source>assumed, from a launch to a Ready node</source><translation>假定从启动到节点就绪所需的时间</translation></message>
<message><source>assumed, from a scale-up to a Ready node</source><translation>假定从扩容到节点就绪所需的时间</translation></message>
<message><source>at least one image update is required: CONTAINER=IMAGE</source><translation>至少需要更新一个镜像：CONTAINER=IMAGE</translation></message>
<message><source>at least one update is required: KEY=VALUE or KEY-</source><translation>至少需要一项修改：KEY=VALUE 或 KEY-</translation></message>
<message><source>audit</source><translation>审计</translation></message>
<message><source>avoids {}</source><translation>避开 {}</translation></message>
<message><source>before</source><translation>之前</translation></message>
<message><source>below the lower</source><translation>低于下</translation></message>
<message><source>blocked</source><translation>阻塞</translation></message>
<message><source>blocked by PDB {}</source><translation>被 PDB {} 阻塞</translation></message>
<message><source>blocked by a pod that does not go</source><translation>被不肯退出的 Pod 阻塞</translation></message>
<message><source>blocked by pod affinity rules</source><translation>被 Pod 亲和性规则阻止</translation></message>
<message><source>blocked by spread</source><translation>被拓扑分布阻止</translation></message>
<message><source>blocked for ever</source><translation>永久阻塞</translation></message>
<message><source>both nodes{}</source><translation>{}两个节点都</translation></message>
<message><source>breaks a budget</source><translation>违反干扰预算</translation></message>
<message><source>budgets apply</source><translation>受干扰预算约束</translation></message>
<message><source>budgets are only a preference</source><translation>仅尽量遵守干扰预算</translation></message>
<message><source>budgets do not apply</source><translation>不受干扰预算约束</translation></message>
<message><source>cancelled</source><translation>已取消</translation></message>
<message><source>cannot be "{}".{}</source><translation>不能是“{}”。{}</translation></message>
<message><source>cannot be "{}".{} It can be one of: {}.</source><translation>不能是“{}”。{}可选的有：{}。</translation></message>
<message><source>cannot connect to {}: {}</source><translation>无法连接到 {}：{}</translation></message>
<message><source>cannot end</source><translation>无法结束</translation></message>
<message><source>cannot list the folder: {}</source><translation>无法列出文件夹：{}</translation></message>
<message><source>cannot list {}: {}</source><translation>无法列出 {}：{}</translation></message>
<message><source>cannot open it: {}</source><translation>无法打开：{}</translation></message>
<message><source>cannot read it: {}</source><translation>无法读取：{}</translation></message>
<message><source>chance chose it among {} groups</source><translation>从 {} 个节点组中随机选中</translation></message>
<message><source>claim in use</source><translation>PVC 被占用</translation></message>
<message><source>claim {} is ReadWriteOncePod, and {} is using it</source><translation>PVC {} 是 ReadWriteOncePod，而 {} 正在使用它</translation></message>
<message><source>claim {} is bound to volume {}</source><translation>PVC {} 已绑定到卷 {}</translation></message>
<message><source>claim {} is bound to volume {}, which needs {}, and the node has {}</source><translation>PVC {} 绑定到卷 {}，该卷需要 {}，而节点的情况是 {}</translation></message>
<message><source>claim {} is in use</source><translation>PVC {} 被占用</translation></message>
<message><source>claim {} {}</source><translation>PVC {} {}</translation></message>
<message><source>class {} makes no volumes, and none of {} or more is bound to it</source><translation>存储类 {} 不会自动创建卷，也没有不小于 {} 的卷与它绑定</translation></message>
<message><source>class {} makes volumes only where {}</source><translation>存储类 {} 只在满足 {} 的位置创建卷</translation></message>
<message><source>class {} reports no room for {} here</source><translation>存储类 {} 报告此处容纳不下 {}</translation></message>
<message><source>client certificate</source><translation>客户端证书</translation></message>
<message><source>container {}</source><translation>容器 {}</translation></message>
<message><source>container {} is OOM-killed: {}</source><translation>容器 {} 因 OOM 被终止：{}</translation></message>
<message><source>control plane</source><translation>控制平面</translation></message>
<message><source>cordoned</source><translation>已封锁</translation></message>
<message><source>cordoned, as its zone is shifted</source><translation>所在可用区已转移，已封锁</translation></message>
<message><source>could not be started: {}</source><translation>无法启动：{}</translation></message>
<message><source>cpu {}, memory {}</source><translation>cpu {}、内存 {}</translation></message>
<message><source>data follows its end marker</source><translation>结束标记之后还有数据</translation></message>
<message><source>default spreading may pick other nodes</source><translation>默认的拓扑分布可能选择其他节点</translation></message>
<message><source>deletion</source><translation>删除</translation></message>
<message><source>deschedule takes no operand: it runs the policy that was given to --from or apply -f</source><translation>deschedule 不接受操作数：它运行通过 --from 或 apply -f 给出的策略</translation></message>
<message><source>did not finish in {} minutes</source><translation>未在 {} 分钟内完成</translation></message>
<message><source>did not print an ExecCredential, or printed something else with it</source><translation>没有输出 ExecCredential，或同时输出了其他内容</translation></message>
<message><source>disk in use</source><translation>磁盘被占用</translation></message>
<message><source>does not delete the objects that only its --old files hold</source><translation>不会删除仅存在于其 --old 文件中的对象</translation></message>
<message><source>does not end</source><translation>无法结束</translation></message>
<message><source>does not end within {}</source><translation>无法在 {} 内结束</translation></message>
<message><source>does not exist</source><translation>不存在</translation></message>
<message><source>does nothing: every node that it could fill is cordoned</source><translation>不起作用：可接收 Pod 的节点都已封锁</translation></message>
<message><source>does nothing: no node is over {}</source><translation>不起作用：没有节点超过 {}</translation></message>
<message><source>does nothing: {} node is under {}</source><translation>不起作用：{}节点低于 {}</translation></message>
<message><source>does nothing: {} under {}, and numberOfNodes asks for more than {}</source><translation>不起作用：{}低于 {}，而 numberOfNodes 要求多于 {} 个</translation></message>
<message><source>dollars for a GB that crosses zones</source><translation>跨可用区每 GB 的费用（美元）</translation></message>
<message><source>drain refused: {}</source><translation>腾空被拒绝：{}</translation></message>
<message><source>drained</source><translation>腾空</translation></message>
<message><source>drains</source><translation>腾空</translation></message>
<message><source>drops to zero ready</source><translation>就绪数降为零</translation></message>
<message><source>edited</source><translation>已编辑</translation></message>
<message><source>enables {}, which is not modelled.</source><translation>启用了未建模的 {}。</translation></message>
<message><source>even</source><translation>均匀</translation></message>
<message><source>every</source><translation>所有</translation></message>
<message><source>every container requests cpu and memory</source><translation>每个容器都请求了 cpu 和 memory</translation></message>
<message><source>every node it could use is {}</source><translation>它可用的节点都{}</translation></message>
<message><source>every node that matches {} runs {} already</source><translation>匹配 {} 的节点都已运行 {}</translation></message>
<message><source>every zone of node group {} has failed or is shifted away from</source><translation>节点组 {} 的所有可用区都已故障或流量已被转移</translation></message>
<message><source>every zone of {} has failed or is shifted away from</source><translation>{} 的所有可用区都已故障或流量已被转移</translation></message>
<message><source>evictableNamespaces excludes it</source><translation>evictableNamespaces 排除了它</translation></message>
<message><source>exec is also set: keep one of the two</source><translation>同时还设置了 exec：两者只能保留一个</translation></message>
<message><source>expected a URL such as https://example.com:6443</source><translation>应是 https://example.com:6443 这样的 URL</translation></message>
<message><source>expected a URL that starts with http://, https:// or socks5://</source><translation>应是以 http://、https:// 或 socks5:// 开头的 URL</translation></message>
<message><source>expected a host name</source><translation>应为主机名</translation></message>
<message><source>expected a list of patterns under each priority</source><translation>每个优先级之下应是模式列表</translation></message>
<message><source>expected a map</source><translation>应为映射</translation></message>
<message><source>expected a whole number as the priority, and a list of patterns under it</source><translation>优先级应是整数，其下应是模式列表</translation></message>
<message><source>expected an entry</source><translation>此处应有条目</translation></message>
<message><source>expected exactly one JSON or YAML value, within the size limit</source><translation>应恰好是一个 JSON 或 YAML 值，且不超过大小上限</translation></message>
<message><source>expected {}</source><translation>应为{}</translation></message>
<message><source>expected {}, found {}</source><translation>应为{}，实际是{}</translation></message>
<message><source>failed with exit code {}</source><translation>失败，退出码为 {}</translation></message>
<message><source>fails</source><translation>失败</translation></message>
<message><source>fails; the control plane has yet to notice</source><translation>发生故障；控制平面尚未察觉</translation></message>
<message><source>false, no, n and off</source><translation>false、no、n 和 off</translation></message>
<message><source>fewer</source><translation>只有较少的</translation></message>
<message><source>fit for a label: up to 63 letters, digits, dots, dashes and underscores</source><translation>可用作标签值的文本：最多 63 个字母、数字、点、连字符和下划线</translation></message>
<message><source>fits</source><translation>能否容纳</translation></message>
<message><source>fits now</source><translation>现在可以调度</translation></message>
<message><source>for {}{}</source><translation>用于 {}{}</translation></message>
<message><source>garbage collection</source><translation>垃圾收集</translation></message>
<message><source>gave a token with a line break in it</source><translation>给出的令牌含有换行符</translation></message>
<message><source>gave an expirationTimestamp that is not a time such as 2026-01-31T08:00:00Z</source><translation>给出的 expirationTimestamp 不是 2026-01-31T08:00:00Z 这样的时间</translation></message>
<message><source>gave neither a token nor a certificate</source><translation>既没有给出令牌，也没有给出证书</translation></message>
<message><source>gave only one of a certificate and its key</source><translation>只给出了证书和密钥中的一个</translation></message>
<message><source>give at least one figure, such as memory=2Gi</source><translation>请至少给出一个数值，例如 memory=2Gi</translation></message>
<message><source>goes ({})</source><translation>被移除（{}）</translation></message>
<message><source>has consolidateAfter: Never</source><translation>设置了 consolidateAfter: Never</translation></message>
<message><source>has left</source><translation>已离开</translation></message>
<message><source>has lost its volume</source><translation>的卷已丢失</translation></message>
<message><source>has no controller</source><translation>没有控制器</translation></message>
<message><source>has no kubectl command, so the script leaves it out; the prediction for the later steps counts on it</source><translation>没有对应的 kubectl 命令，因此脚本中略去了它；而后续步骤的预测依赖于它</translation></message>
<message><source>has no text in any language</source><translation>在任何语言中都没有文本</translation></message>
<message><source>has the local volume {}</source><translation>带有本地卷 {}</translation></message>
<message><source>has {} of its limit of {} {} in use, and {} would add {}</source><translation>的 {2} 上限为 {1}，已用 {0}，而 {3} 还会增加 {4}</translation></message>
<message><source>held by {}</source><translation>被 {} 拦住</translation></message>
<message><source>holds more than {} entries</source><translation>条目超过 {} 个</translation></message>
<message><source>holds no step</source><translation>不含任何步骤</translation></message>
<message><source>holds scrubbed values, which would overwrite the real ones, so the script leaves it out</source><translation>含有已脱敏的值，会覆盖真实的值，因此脚本中略去了它</translation></message>
<message><source>host port {}/{} taken</source><translation>主机端口 {}/{} 已被占用</translation></message>
<message><source>how far from its target a metric may be, as a share</source><translation>指标可偏离目标的比例</translation></message>
<message><source>how long a higher wish holds off scaling down</source><translation>较高的期望副本数会推迟缩容多久</translation></message>
<message><source>how long a node must be unneeded</source><translation>节点须持续多久不被需要</translation></message>
<message><source>how often it looks at the metrics</source><translation>多久查看一次指标</translation></message>
<message><source>how often the updater looks at the pods</source><translation>更新器多久查看一次 Pod</translation></message>
<message><source>how soon it notices a change</source><translation>它多快能察觉变化</translation></message>
<message><source>idle</source><translation>空闲</translation></message>
<message><source>in the same {}</source><translation>同一 {} 中</translation></message>
<message><source>in zone {}</source><translation>在可用区 {}</translation></message>
<message><source>in {} {}</source><translation>在 {} {} 中</translation></message>
<message><source>init container </source><translation>Init 容器 </translation></message>
<message><source>invalid JSON: a number or a string in the object that starts here is malformed</source><translation>JSON 无效：从此处开始的对象中有格式错误的数字或字符串</translation></message>
<message><source>invalid JSON: expected an object</source><translation>JSON 无效：此处应为对象</translation></message>
<message><source>invalid JSON: expected {}</source><translation>JSON 无效：此处应为 {}</translation></message>
<message><source>invalid JSON: {}</source><translation>JSON 无效：{}</translation></message>
<message><source>invalid JSON: {}: the file may have been cut short</source><translation>JSON 无效：{}：文件可能被截断了</translation></message>
<message><source>invalid YAML: a quote that opens here or just below is never closed</source><translation>YAML 无效：从此处或紧接其后开始的引号没有闭合</translation></message>
<message><source>invalid YAML: only a comment may follow --- on its line</source><translation>YAML 无效：--- 所在的行后面只能跟注释</translation></message>
<message><source>invalid YAML: {}{}</source><translation>YAML 无效：{}{}</translation></message>
<message><source>invalid argument "{}" for "--timeout" flag: give a duration with its unit, such as 90s or 5m</source><translation>参数“--timeout”的值“{}”无效：请给出带单位的时长，例如 90s 或 5m</translation></message>
<message><source>invalid argument "{}" for "--{}" flag: it is not a whole number</source><translation>参数“--{1}”的值“{0}”无效：不是整数</translation></message>
<message><source>invalid resource type {}; kubectl taint takes only the form: nodes NAME</source><translation>资源类型 {} 无效；kubectl taint 只接受这种形式：nodes NAME</translation></message>
<message><source>invalid taint effect: {}, unsupported taint effect.{}</source><translation>污点效果无效：不支持 {}。{}</translation></message>
<message><source>invalid taint spec: {}; write KEY=VALUE:EFFECT</source><translation>污点写法无效：{}；请写成 KEY=VALUE:EFFECT</translation></message>
<message><source>is a system pod without a PDB{}</source><translation>是没有 PDB 的系统 Pod{}</translation></message>
<message><source>is annotated safe-to-evict: {}</source><translation>带有注解 safe-to-evict: {}</translation></message>
<message><source>is assumed to report {}</source><translation>假定已报告 {}</translation></message>
<message><source>is being deleted</source><translation>正在被删除</translation></message>
<message><source>is missing</source><translation>缺失</translation></message>
<message><source>is no selector: {}</source><translation>不是有效的选择算符：{}</translation></message>
<message><source>is not Ready</source><translation>未就绪</translation></message>
<message><source>is not a key that belongs here.{}</source><translation>不是此处可用的键。{}</translation></message>
<message><source>is not a language, such as en or zh. Put a text that holds ": " or "," in quotes</source><translation>不是 en 或 zh 这样的语言代码。含有“: ”或“,”的文本请加上引号</translation></message>
<message><source>is not a resource that is modelled, and reads as 0%.{}</source><translation>不是已建模的资源，按 0% 计。{}</translation></message>
<message><source>is not a strategy that is modelled, and is left out.{}</source><translation>不是已建模的策略，已略去。{}</translation></message>
<message><source>is not modelled, and is left out; a descheduler that does not know it either will not start.{}</source><translation>未建模，已略去；若 Descheduler 同样不认识它，将无法启动。{}</translation></message>
<message><source>is not modelled: requests stand in for real usage.</source><translation>未建模：以资源请求代替实际用量。</translation></message>
<message><source>is not modelled: whatever is enabled runs, and so does the default evictor.</source><translation>未建模：凡已启用的都会运行，默认驱逐器也会运行。</translation></message>
<message><source>is not on PATH ({}): install it, or write its full path in the kubeconfig</source><translation>不在 PATH（{}）中：请安装它，或在 kubeconfig 中写出完整路径</translation></message>
<message><source>is run as if it were listed under {}; the real descheduler skips its whole profile until it is.</source><translation>按列在 {} 之下来运行；在改正之前，真实的 Descheduler 会跳过整个配置方案。</translation></message>
<message><source>is run with its defaults; the real descheduler skips its whole profile until it has an entry in pluginConfig.</source><translation>按默认值运行；在 pluginConfig 中有它的条目之前，真实的 Descheduler 会跳过整个配置方案。</translation></message>
<message><source>is static</source><translation>是静态的</translation></message>
<message><source>is still</source><translation>仍然</translation></message>
<message><source>is terminating on</source><translation>正在终止，所在节点为</translation></message>
<message><source>is unbound</source><translation>尚未绑定</translation></message>
<message><source>is under PDB {}, which allows no disruption ({}, with {} healthy)</source><translation>受 PDB {} 约束，该预算不允许任何干扰（{}，{} 个健康）</translation></message>
<message><source>is wrong: {}</source><translation>有误：{}</translation></message>
<message><source>is {}, and must be one of {}</source><translation>的值是 {}，但必须是 {} 之一</translation></message>
<message><source>is {}, and this kubewhatif reads lessons up to version {}: upgrade to open it</source><translation>为 {}，而此 kubewhatif 最高只能读取版本 {} 的课程：请升级后再打开</translation></message>
<message><source>it belongs to a DaemonSet</source><translation>它属于 DaemonSet</translation></message>
<message><source>it does not answer in HTTP</source><translation>它没有以 HTTP 应答</translation></message>
<message><source>it does not tolerate {}</source><translation>它不容忍 {}</translation></message>
<message><source>it ends early</source><translation>它过早结束</translation></message>
<message><source>it expects it to fit on {}{}</source><translation>预计它能放到 {} 上{}</translation></message>
<message><source>it failed</source><translation>它失败了</translation></message>
<message><source>it fits no node</source><translation>没有节点能容纳它</translation></message>
<message><source>it fits no node in an emptier domain (topologyBalanceNodeFit)</source><translation>更空的拓扑域中没有节点能容纳它（topologyBalanceNodeFit）</translation></message>
<message><source>it fits no other node (nodeFit)</source><translation>它放不到其他节点上（nodeFit）</translation></message>
<message><source>it gave no reason</source><translation>它没有给出原因</translation></message>
<message><source>it halts while {} of {} nodes, over 45%, are not Ready</source><translation>{}/{} 个节点未就绪，超过 45%，它因此暂停</translation></message>
<message><source>it has a PersistentVolumeClaim</source><translation>它带有 PersistentVolumeClaim</translation></message>
<message><source>it has a preStop hook, or a grace period of over 30s</source><translation>设有 preStop 回调，或宽限期超过 30s</translation></message>
<message><source>it has a priority class</source><translation>设有优先级类</translation></message>
<message><source>it has a readiness probe</source><translation>设有就绪探针</translation></message>
<message><source>it has a resource claim</source><translation>它带有资源申领</translation></message>
<message><source>it has a topology spread constraint</source><translation>设有拓扑分布约束</translation></message>
<message><source>it has at least three replicas, at its autoscaler's minimum too</source><translation>至少有三个副本，自动扩缩器的下限也是如此</translation></message>
<message><source>it has been unneeded for {}: {}</source><translation>它不再被需要已有 {}：{}</translation></message>
<message><source>it has both a token and a username or password: keep one of the two</source><translation>同时有令牌和用户名或密码：两者只能保留一个</translation></message>
<message><source>it has drifted ({}), but {}</source><translation>它已漂移（{}），但{}</translation></message>
<message><source>it has drifted: {}</source><translation>它已漂移：{}</translation></message>
<message><source>it has ended, and will be created again</source><translation>它已结束，将被重新创建</translation></message>
<message><source>it has failed</source><translation>它已失败</translation></message>
<message><source>it has failed, and is at least {} old</source><translation>它已失败，且至少已存在 {}</translation></message>
<message><source>it has fewer than {} replicas</source><translation>它的副本少于 {} 个</translation></message>
<message><source>it has local storage</source><translation>它使用本地存储</translation></message>
<message><source>it has more allocatable than its vcpu or memory_mib</source><translation>它的可分配量超过了 vcpu 或 memory_mib</translation></message>
<message><source>it has no PodDisruptionBudget</source><translation>它没有 PodDisruptionBudget</translation></message>
<message><source>it has no StorageClass, and no volume of {} or more was made for it</source><translation>它没有 StorageClass，也没有为它准备不小于 {} 的卷</translation></message>
<message><source>it has no end marker</source><translation>它没有结束标记</translation></message>
<message><source>it has no index at its end</source><translation>它的末尾没有索引</translation></message>
<message><source>it has no owner</source><translation>它没有属主</translation></message>
<message><source>it has only just joined</source><translation>它刚刚加入</translation></message>
<message><source>it has pod anti-affinity</source><translation>设有 Pod 反亲和性</translation></message>
<message><source>it has reached its expireAfter of {}</source><translation>它已达到 expireAfter {}</translation></message>
<message><source>it has run for over 12h, and its requests are {:.0f}% off the target</source><translation>它已运行超过 12h，且请求偏离目标值 {:.0f}%</translation></message>
<message><source>it has {}, and NodePool {} consolidates only WhenEmpty</source><translation>它有 {}，而 NodePool {} 只在 WhenEmpty 时整合</translation></message>
<message><source>it has {}, and the first row names {}</source><translation>它有 {}，而第一行有 {} 列</translation></message>
<message><source>it has {}, and the threshold is {}</source><translation>它已有 {}，而阈值是 {}</translation></message>
<message><source>it holds NUL bytes, so it is binary, or UTF-16 without a byte order mark</source><translation>其中含有 NUL 字节，应是二进制文件，或没有字节顺序标记的 UTF-16</translation></message>
<message><source>it holds a line break</source><translation>其中含有换行符</translation></message>
<message><source>it holds more than {} files</source><translation>其中的文件超过 {} 个</translation></message>
<message><source>it holds no id-token yet: run any kubectl command to get one</source><translation>其中还没有 id-token：运行任意 kubectl 命令即可获取</translation></message>
<message><source>it holds nothing that is read</source><translation>其中没有可读取的内容</translation></message>
<message><source>it is a binary etcd snapshot, which is not read. Export the objects instead: `kwokctl snapshot export --path cluster.yaml`, or restore it and run `kubectl whatif snapshot`</source><translation>这是二进制的 etcd 快照，无法读取。请改为导出对象：`kwokctl snapshot export --path cluster.yaml`，或恢复后运行 `kubectl whatif snapshot`</translation></message>
<message><source>it is a percentage below 100</source><translation>它应是小于 100 的百分数</translation></message>
<message><source>it is a share from 0 to 1</source><translation>它应是 0 到 1 之间的比例</translation></message>
<message><source>it is a static pod</source><translation>它是静态 Pod</translation></message>
<message><source>it is annotated do-not-consolidate</source><translation>它带有 do-not-consolidate 注解</translation></message>
<message><source>it is annotated do-not-disrupt</source><translation>它带有 do-not-disrupt 注解</translation></message>
<message><source>it is annotated prefer-no-eviction</source><translation>它带有 prefer-no-eviction 注解</translation></message>
<message><source>it is annotated scale-down-disabled</source><translation>它带有 scale-down-disabled 注解</translation></message>
<message><source>it is empty</source><translation>它是空的</translation></message>
<message><source>it is general-purpose, system, both with a comma, or none</source><translation>它应是 general-purpose、system、用逗号连接的两者，或 none</translation></message>
<message><source>it is left to the scheduler {}</source><translation>它由调度器 {} 负责</translation></message>
<message><source>it is marked do-not-disrupt</source><translation>它带有 do-not-disrupt 标记</translation></message>
<message><source>it is not Ready</source><translation>它未就绪</translation></message>
<message><source>it is not in the input, or of a kind that is not modelled</source><translation>它不在输入中，或其类别未建模</translation></message>
<message><source>it is not modelled, so a result that moves its pods is unknown</source><translation>它未建模，因此凡涉及迁移其 Pod 的结果都是未知</translation></message>
<message><source>it is not valid base64</source><translation>不是有效的 base64</translation></message>
<message><source>it is paused at that count</source><translation>它被暂停在该副本数</translation></message>
<message><source>it is system-critical</source><translation>它是系统关键 Pod</translation></message>
<message><source>it is under more than one PDB</source><translation>它受多个 PDB 约束</translation></message>
<message><source>it is unneeded, and may go at {}</source><translation>它已不再需要，可能在 {} 时被移除</translation></message>
<message><source>it is younger than the minPodAge of {}</source><translation>它的存在时间短于 minPodAge {}</translation></message>
<message><source>it is {} old, and may live {}</source><translation>它已存在 {}，而最长允许 {}</translation></message>
<message><source>it keeps between {} and {} replicas</source><translation>它将副本数保持在 {} 到 {} 之间</translation></message>
<message><source>it lists no instance type</source><translation>它没有列出任何实例类型</translation></message>
<message><source>it must be at least 1s; `deschedule` runs one cycle</source><translation>至少应为 1s；`deschedule` 可运行一轮</translation></message>
<message><source>it must be set to Never, IfAvailable or Always</source><translation>必须设为 Never、IfAvailable 或 Always</translation></message>
<message><source>it names the volume {}, and is not bound to it yet</source><translation>它指定了卷 {}，但尚未与之绑定</translation></message>
<message><source>it never surges</source><translation>它从不创建超额 Pod</translation></message>
<message><source>it prefers {} (weight {}) to its own node (weight {})</source><translation>它更偏好 {}（权重 {}），而不是所在节点（权重 {}）</translation></message>
<message><source>it refused the OIDC token of the user "{}": run any kubectl command to renew it</source><translation>它拒绝了用户“{}”的 OIDC 令牌：运行任意 kubectl 命令即可续期</translation></message>
<message><source>it refused the {} of the user "{}", which may have expired</source><translation>它拒绝了用户“{1}”的{0}，可能已过期</translation></message>
<message><source>it refused what the credential plugin {} gave for the user "{}": log in again</source><translation>它拒绝了凭据插件 {} 为用户“{}”提供的凭据：请重新登录</translation></message>
<message><source>it requests none of the resources that have thresholds</source><translation>它没有请求任何设有阈值的资源</translation></message>
<message><source>it still has a startup taint</source><translation>它仍带有启动污点</translation></message>
<message><source>it tolerates none of the nodes that have room</source><translation>有空间的节点它都不能容忍</translation></message>
<message><source>it tolerates {} for only {}s</source><translation>它对 {} 只容忍 {} 秒</translation></message>
<message><source>it unpacks to more than {}</source><translation>解压后超过 {}</translation></message>
<message><source>it unpacks to more than {} times its size; if that is right, unpack it first</source><translation>解压后超过原大小的 {} 倍；若确实如此，请先自行解压</translation></message>
<message><source>it waits for the gate {}</source><translation>它在等待调度门控 {}</translation></message>
<message><source>it wants {}, over its limit of {}</source><translation>它需要 {}，超过了 {} 的限制</translation></message>
<message><source>it was cancelled</source><translation>已取消</translation></message>
<message><source>it would reach its activeDeadlineSeconds if it ran this long</source><translation>若运行这么久，它会达到 activeDeadlineSeconds</translation></message>
<message><source>it would save {:.0f}% of the cost of NodePool {} for {:.0f}% of its disruption, and Balanced wants at least half as much</source><translation>这会为 NodePool {1} 节省 {0:.0f}% 的成本，却占其干扰的 {2:.0f}%，而 Balanced 要求前者至少达到后者的一半</translation></message>
<message><source>it would take more than {} of memory</source><translation>所需内存将超过 {}</translation></message>
<message><source>it would write a digest</source><translation>它会写入摘要值</translation></message>
<message><source>items: expected a list</source><translation>items：应为列表</translation></message>
<message><source>its DaemonSet no longer wants this node</source><translation>它的 DaemonSet 不再需要此节点</translation></message>
<message><source>its JSON is cut short, or of another kind</source><translation>它的 JSON 不完整，或属于其他类别</translation></message>
<message><source>its Job no longer wants it</source><translation>它的 Job 不再需要它</translation></message>
<message><source>its NodeClaim says so</source><translation>它的 NodeClaim 如此标记</translation></message>
<message><source>its NodePool, {}, was deleted</source><translation>它的 NodePool {} 已被删除</translation></message>
<message><source>its StorageClass {} does not exist{}</source><translation>它的 StorageClass {} 不存在{}</translation></message>
<message><source>its activation is forced</source><translation>它被强制激活</translation></message>
<message><source>its anti-affinity to {} is broken by {} in {} {}</source><translation>它对 {0} 的反亲和性被 {2} {3} 中的 {1} 破坏</translation></message>
<message><source>its bootstrap is done</source><translation>它的引导已完成</translation></message>
<message><source>its certificate is for another name ({}): correct server, or set tls-server-name</source><translation>它的证书属于其他名称（{}）：请更正 server，或设置 tls-server-name</translation></message>
<message><source>its certificate is out of date, or this computer's clock is wrong ({})</source><translation>它的证书不在有效期内，或本机时钟有误（{}）</translation></message>
<message><source>its certificate is signed by an unknown authority ({}): {}</source><translation>它的证书由未知机构签发（{}）：{}</translation></message>
<message><source>its controller</source><translation>其控制器</translation></message>
<message><source>its disk is in use</source><translation>它的磁盘被占用</translation></message>
<message><source>its disk is {}, and no node is</source><translation>它的磁盘{}，而那里没有节点</translation></message>
<message><source>its disk {} {}</source><translation>它{1}的磁盘 {0}</translation></message>
<message><source>its minimum is {}</source><translation>它的下限是 {}</translation></message>
<message><source>its node affinity {}</source><translation>它的节点亲和性 {}</translation></message>
<message><source>its node does not exist</source><translation>它指定的节点不存在</translation></message>
<message><source>its node has another, and the DaemonSet does not surge</source><translation>所在节点上已有另一个，而 DaemonSet 不允许超额</translation></message>
<message><source>its node holds {} of {} copies, and over {} nodes each keeps {}</source><translation>所在节点上有 {}/{} 个副本，而分到 {} 个节点时每个应保留 {} 个</translation></message>
<message><source>its node is at {} against a target of {}, with {} under {}</source><translation>所在节点的利用率为 {}，目标为 {}，且有 {}低于 {}</translation></message>
<message><source>its node is at {}, and is emptied at or under {}</source><translation>所在节点的利用率为 {}，不高于 {} 时即被清空</translation></message>
<message><source>its node is being removed</source><translation>所在节点正在被移除</translation></message>
<message><source>its node is not Ready</source><translation>所在节点未就绪</translation></message>
<message><source>its node no longer exists</source><translation>它的节点已不存在</translation></message>
<message><source>its node no longer matches {}</source><translation>所在节点不再匹配 {}</translation></message>
<message><source>its node now exists</source><translation>它的节点现已存在</translation></message>
<message><source>its node was deleted</source><translation>所在节点已被删除</translation></message>
<message><source>its node was removed</source><translation>所在节点已被移除</translation></message>
<message><source>its node, {}, is out of service</source><translation>其节点 {} 已停止服务</translation></message>
<message><source>its node, {}, was deleted</source><translation>所在节点 {} 已被删除</translation></message>
<message><source>its nodeName</source><translation>它的 nodeName</translation></message>
<message><source>its nodeSelector {}</source><translation>它的 nodeSelector {}</translation></message>
<message><source>its own {} has no Ready pod</source><translation>它自己的 {} 没有就绪的 Pod</translation></message>
<message><source>its owner has {}, and minReplicas is {}</source><translation>它的属主有 {}，而 minReplicas 为 {}</translation></message>
<message><source>its owner was deleted</source><translation>它的属主已被删除</translation></message>
<message><source>its podFailurePolicy fails it when {} is disrupted</source><translation>{} 受到干扰时，podFailurePolicy 会判定它失败</translation></message>
<message><source>its pods have no controller</source><translation>它的 Pod 没有控制器</translation></message>
<message><source>its pods stand in as the template for their replacements</source><translation>以它现有的 Pod 作为重建的模板</translation></message>
<message><source>its pods would need more than one new node</source><translation>它的 Pod 需要不止一个新节点</translation></message>
<message><source>its pods would need {}, which is not ready</source><translation>它的 Pod 需要用到尚未就绪的 {}</translation></message>
<message><source>its pods' container</source><translation>其 Pod 的容器</translation></message>
<message><source>its policies allow</source><translation>它的扩缩策略只允许</translation></message>
<message><source>its priority of {} is not below the threshold of {}</source><translation>它的优先级 {} 不低于阈值 {}</translation></message>
<message><source>its priority, {}, is below {}</source><translation>它的优先级 {} 低于 {}</translation></message>
<message><source>its removal is given up after {}: {}</source><translation>{} 后放弃移除：{}</translation></message>
<message><source>its replacement is not ready</source><translation>替代它的节点尚未就绪</translation></message>
<message><source>its request for {}</source><translation>它对 {} 的请求</translation></message>
<message><source>its spread by {} has {} of minDomains {}</source><translation>它按 {} 的分布只有 {} 个拓扑域，而 minDomains 为 {}</translation></message>
<message><source>its spread rule sends it to {}, where it cannot go</source><translation>拓扑分布规则要求它去 {}，但它去不了</translation></message>
<message><source>its startup taints are assumed to be lifted after {}</source><translation>假定它的启动污点在 {} 后被撤除</translation></message>
<message><source>its state matches the filters</source><translation>它的状态匹配过滤条件</translation></message>
<message><source>its topologyKey {}</source><translation>它的 topologyKey {}</translation></message>
<message><source>its triggers need a pod to measure</source><translation>它的触发器需要有 Pod 才能度量</translation></message>
<message><source>its volume is being made for {}</source><translation>它的卷正在为 {} 创建</translation></message>
<message><source>its volume is in {}</source><translation>它的卷在 {}</translation></message>
<message><source>its volume needs {}</source><translation>它的卷需要 {}</translation></message>
<message><source>its zone, {}, is under a zonal shift</source><translation>它所在的可用区 {} 正在进行可用区转移</translation></message>
<message><source>its {}</source><translation>它的 {}</translation></message>
<message><source>joins: {}, {}</source><translation>加入集群：{}，{}</translation></message>
<message><source>kubectl cannot drain {}: {}</source><translation>kubectl 无法腾空 {}：{}</translation></message>
<message><source>kubectl does not remove {} without {}</source><translation>不加 {1} 时，kubectl 不会移除 {0}</translation></message>
<message><source>labelled {}</source><translation>设置了标签 {}</translation></message>
<message><source>larger than any node ({})</source><translation>超出任何节点的容量（{}）</translation></message>
<message><source>larger than any node it can use ({})</source><translation>超出它可用的任何节点的容量（{}）</translation></message>
<message><source>later </source><translation>随后</translation></message>
<message><source>leaves {} of other workloads</source><translation>保留其他工作负载的 {}</translation></message>
<message><source>leaves {} of {}: {}</source><translation>保留 {1} 的 {0}：{2}</translation></message>
<message><source>left to {}</source><translation>由 {} 负责</translation></message>
<message><source>left without a controller</source><translation>不再有控制器</translation></message>
<message><source>line {}: {}</source><translation>第 {} 行：{}</translation></message>
<message><source>lists are nested more than {} deep</source><translation>列表的嵌套超过 {} 层</translation></message>
<message><source>loses local data</source><translation>丢失本地数据</translation></message>
<message><source>losing {} ({}) takes it past its backoffLimit of {}</source><translation>失去 {}（{}）使它超过了 backoffLimit {}</translation></message>
<message><source>lost</source><translation>失去</translation></message>
<message><source>marked {}</source><translation>被标记为 {}</translation></message>
<message><source>matches nothing</source><translation>没有匹配项</translation></message>
<message><source>maxNoOfPodsToEvict{} of {} is reached</source><translation>已达到 maxNoOfPodsToEvict{} 的上限 {}</translation></message>
<message><source>maxSurge 0 and maxUnavailable 1</source><translation>maxSurge 0、maxUnavailable 1</translation></message>
<message><source>maxSurge 1 and maxUnavailable 0</source><translation>maxSurge 1、maxUnavailable 0</translation></message>
<message><source>maxSurge is {}</source><translation>maxSurge 为 {}</translation></message>
<message><source>maxUnavailable is 0</source><translation>maxUnavailable 为 0</translation></message>
<message><source>maxUnavailable {} is used up</source><translation>maxUnavailable {} 已用尽</translation></message>
<message><source>maxUnavailable {} of {} rounds down to 0</source><translation>{1} 个副本的 maxUnavailable {0} 向下取整为 0</translation></message>
<message><source>moved</source><translation>已迁移</translation></message>
<message><source>must be a duration, such as 10m</source><translation>必须是时长，例如 10m</translation></message>
<message><source>must be a list</source><translation>必须是列表</translation></message>
<message><source>must be a map, with keys from: {}</source><translation>必须是映射，可用的键有：{}</translation></message>
<message><source>must be a number from 0 to 100</source><translation>必须是 0 到 100 之间的数</translation></message>
<message><source>must be a number from 0 up, or a quantity such as 500m or 2Gi</source><translation>必须是不小于 0 的数，或 500m、2Gi 这样的数量</translation></message>
<message><source>must be a whole number from 1 up, without quotes</source><translation>必须是不小于 1 且不带引号的整数</translation></message>
<message><source>must be a whole number, from 0 up</source><translation>必须是不小于 0 的整数</translation></message>
<message><source>must be at least 1</source><translation>至少应为 1</translation></message>
<message><source>must be text</source><translation>必须是文本</translation></message>
<message><source>must be text, with one step a line: write | after its colon, and no dashes</source><translation>必须是每行一个步骤的文本：请在冒号后写 |，且不要加连字符</translation></message>
<message><source>must be text. YAML reads a bare yes, no, on or off as true or false: put it in quotes</source><translation>必须是文本。YAML 会把不带引号的 yes、no、on、off 读作 true 或 false：请加上引号</translation></message>
<message><source>must be true or false</source><translation>必须是 true 或 false</translation></message>
<message><source>must be {}</source><translation>必须是{}</translation></message>
<message><source>must give a percentage for at least one resource</source><translation>必须至少为一种资源给出百分比</translation></message>
<message><source>must list at least one type</source><translation>必须至少列出一种类型</translation></message>
<message><source>must list at least {}</source><translation>必须至少列出 {} 项</translation></message>
<message><source>must list the same resources as targetThresholds</source><translation>必须列出与 targetThresholds 相同的资源</translation></message>
<message><source>must name a budget, as pdb/NAME</source><translation>必须以 pdb/NAME 的形式指定干扰预算</translation></message>
<message><source>must name a workload, or a pod that has none</source><translation>必须指定工作负载，或不属于工作负载的 Pod</translation></message>
<message><source>must not be above targetThresholds</source><translation>不能高于 targetThresholds</translation></message>
<message><source>must not be negative</source><translation>不能为负数</translation></message>
<message><source>must say what it measures, with one of: {}</source><translation>必须说明度量什么，可选的有：{}</translation></message>
<message><source>name an object as KIND/NAME or KIND/NAMESPACE/NAME, not "{}"</source><translation>请以 KIND/NAME 或 KIND/NAMESPACE/NAME 指定对象，而不是“{}”</translation></message>
<message><source>name the workload as KIND/NAME or KIND/NAMESPACE/NAME, not "{}"</source><translation>请以 KIND/NAME 或 KIND/NAMESPACE/NAME 指定工作负载，而不是“{}”</translation></message>
<message><source>names the {} {}, which does not exist</source><translation>引用了不存在的 {} {}</translation></message>
<message><source>names the {} {}, which was deleted</source><translation>引用了已删除的 {} {}</translation></message>
<message><source>needs a terminal (interactiveMode is Always), and there is none</source><translation>需要终端（interactiveMode 为 Always），而当前没有终端</translation></message>
<message><source>needs either is, or one or both of atLeast and atMost</source><translation>需要 is，或 atLeast 与 atMost 中的至少一个</translation></message>
<message><source>needs maxPodLifeTimeSeconds, states, conditions or exitCodes</source><translation>需要 maxPodLifeTimeSeconds、states、conditions 或 exitCodes</translation></message>
<message><source>needs {}</source><translation>需要 {}</translation></message>
<message><source>neither minAvailable nor maxUnavailable</source><translation>minAvailable 和 maxUnavailable 均未设置</translation></message>
<message><source>never ends</source><translation>永远不会结束</translation></message>
<message><source>never recreated</source><translation>不会被重建</translation></message>
<message><source>new pods request {} instead of {}</source><translation>新 Pod 请求 {}，而不是 {}</translation></message>
<message><source>no</source><translation>没有</translation></message>
<message><source>no Ready pod</source><translation>没有就绪的 Pod</translation></message>
<message><source>no Ready pod reports {}</source><translation>没有就绪的 Pod 报告 {}</translation></message>
<message><source>no credentials were sent: the context has none, or its server is not https://</source><translation>没有发送凭据：该上下文没有凭据，或其服务器不是 https://</translation></message>
<message><source>no free pod slot</source><translation>没有空闲的 Pod 名额</translation></message>
<message><source>no free volume of class {} and at least {} is within reach of the node, and the class makes none</source><translation>该节点可访问的范围内，没有存储类为 {} 且不小于 {} 的空闲卷，而该存储类不会自动创建卷</translation></message>
<message><source>no free volume slot</source><translation>没有空闲的卷挂接名额</translation></message>
<message><source>no harm is found.</source><translation>未发现损害。</translation></message>
<message><source>no match for {}</source><translation>不匹配 {}</translation></message>
<message><source>no node fits</source><translation>没有合适的节点</translation></message>
<message><source>no node has the label "{}"</source><translation>没有节点带有标签“{}”</translation></message>
<message><source>no node has the label of a node group</source><translation>没有节点带有节点组的标签</translation></message>
<message><source>no node has the resource "{}"</source><translation>没有节点提供资源“{}”</translation></message>
<message><source>no node has {}</source><translation>没有节点具备 {}</translation></message>
<message><source>no node is in the zone "{}".{}</source><translation>可用区“{}”中没有节点。{}</translation></message>
<message><source>no node is launched for it: {}</source><translation>不会为它启动节点：{}</translation></message>
<message><source>no node matches "{}"</source><translation>没有节点匹配“{}”</translation></message>
<message><source>no node matches {}.{}</source><translation>没有节点匹配 {}。{}</translation></message>
<message><source>no node meets all of its node affinity</source><translation>没有节点满足它的全部节点亲和性</translation></message>
<message><source>no node satisfies all of its rules</source><translation>没有节点满足它的全部规则</translation></message>
<message><source>no node satisfies both {} and {}</source><translation>没有节点同时满足{} 和{}</translation></message>
<message><source>no nodes</source><translation>没有节点</translation></message>
<message><source>no other node takes {}</source><translation>没有其他节点能容纳 {}</translation></message>
<message><source>no pod can be placed</source><translation>无法调度任何 Pod</translation></message>
<message><source>no pod can be placed, so no result is known</source><translation>无法调度任何 Pod，结果均为未知</translation></message>
<message><source>no pod slot</source><translation>没有 Pod 名额</translation></message>
<message><source>no pod with {} nearby</source><translation>附近没有带 {} 的 Pod</translation></message>
<message><source>no price</source><translation>无价格</translation></message>
<message><source>no priority</source><translation>无优先级</translation></message>
<message><source>no removal for this long after a scale-up</source><translation>扩容后多久之内不移除节点</translation></message>
<message><source>no requests</source><translation>无资源请求</translation></message>
<message><source>no selector</source><translation>无选择算符</translation></message>
<message><source>no single node has {} {} free{}</source><translation>没有哪个节点单独空闲 {} {}{}</translation></message>
<message><source>no suitable node elsewhere</source><translation>别处没有合适的节点</translation></message>
<message><source>no volume for claim {}</source><translation>PVC {} 没有可用的卷</translation></message>
<message><source>no worse: pods are Pending, as before</source><translation>没有变差：Pod 与之前一样处于 Pending</translation></message>
<message><source>no {}</source><translation>没有 {}</translation></message>
<message><source>no {} is chosen (the kubeconfig has {})</source><translation>没有选定 {}（kubeconfig 中有 {}）</translation></message>
<message><source>no {} label</source><translation>没有 {} 标签</translation></message>
<message><source>no {} match {}</source><translation>没有 {} 匹配 {}</translation></message>
<message><source>no {} pod near</source><translation>附近没有 {} 的 Pod</translation></message>
<message><source>no: it is refused</source><translation>否：它被拒绝</translation></message>
<message><source>no: {}</source><translation>否：{}</translation></message>
<message><source>no: {} would lack pods</source><translation>否：{} 会缺少 Pod</translation></message>
<message><source>node</source><translation>节点</translation></message>
<message><source>node admission</source><translation>节点准入</translation></message>
<message><source>node group {} is at its maximum of {}</source><translation>节点组 {} 已达到上限 {}</translation></message>
<message><source>node group {} would fall below its minimum of {}</source><translation>节点组 {} 会低于下限 {}</translation></message>
<message><source>node pressure</source><translation>节点压力</translation></message>
<message><source>nodes</source><translation>节点</translation></message>
<message><source>none</source><translation>无</translation></message>
<message><source>not </source><translation>不</translation></message>
<message><source>not Ready</source><translation>未就绪</translation></message>
<message><source>not a kind that can be edited here</source><translation>不是能在此编辑的类别</translation></message>
<message><source>not asked: there are not two zones</source><translation>未检查：可用区不足两个</translation></message>
<message><source>not in the input</source><translation>不在输入中</translation></message>
<message><source>not known of what is refused</source><translation>已被拒绝，无从得知</translation></message>
<message><source>not replaced</source><translation>未被替换</translation></message>
<message><source>not reported</source><translation>未报告</translation></message>
<message><source>not share</source><translation>不在</translation></message>
<message><source>not {}</source><translation>不是 {}</translation></message>
<message><source>nothing can be read: {}{}</source><translation>无法读取任何内容：{}{}</translation></message>
<message><source>nothing evicted</source><translation>没有驱逐任何 Pod</translation></message>
<message><source>nothing is named. Usage: {}</source><translation>未指定对象。用法：{}</translation></message>
<message><source>nothing moves</source><translation>没有变动</translation></message>
<message><source>nothing moves yet</source><translation>暂无变动</translation></message>
<message><source>nothing that matches an empty one</source><translation>不存在能匹配空条件的内容</translation></message>
<message><source>nowhere to go</source><translation>无处可去</translation></message>
<message><source>off</source><translation>关闭</translation></message>
<message><source>ok</source><translation>成功</translation></message>
<message><source>on</source><translation>开启</translation></message>
<message><source>on a new node of group {}, {}{}</source><translation>在节点组 {} 的新节点上，{}{}</translation></message>
<message><source>on the nearest fit of {}, {} in {}, {}{}</source><translation>在 {0} 最接近的机型（{2} 的 {1}）上，{3}{4}</translation></message>
<message><source>on the same node</source><translation>同一节点上</translation></message>
<message><source>on this node</source><translation>在此节点上</translation></message>
<message><source>on {}</source><translation>在 {} 上</translation></message>
<message><source>on {}, {}</source><translation>在 {} 上，{}</translation></message>
<message><source>one more in {} would make the skew {}, above maxSkew {} (pods with {}: {})</source><translation>在 {} 再放一个会使偏差达到 {}，超过 maxSkew {}（带有 {} 的 Pod：{}）</translation></message>
<message><source>one object is larger than {} MiB</source><translation>单个对象超过 {} MiB</translation></message>
<message><source>one side has no Ready pod</source><translation>有一方没有就绪的 Pod</translation></message>
<message><source>one step goes up to</source><translation>单次最多扩到</translation></message>
<message><source>only a node's status can be patched here</source><translation>此处只能修补节点的 status</translation></message>
<message><source>only the {} most promising nodes are tried</source><translation>只尝试最有希望的 {} 个节点</translation></message>
<message><source>options.seed must be a whole number, from 0 up</source><translation>options.seed 必须是不小于 0 的整数</translation></message>
<message><source>or read files with --from</source><translation>或用 --from 读取文件</translation></message>
<message><source>other</source><translation>其他</translation></message>
<message><source>other rules</source><translation>其他规则</translation></message>
<message><source>out of pod slots: {} allows only {}, whatever their size</source><translation>没有 Pod 名额了：无论 Pod 大小，{} 只允许 {}</translation></message>
<message><source>out of room</source><translation>资源不足</translation></message>
<message><source>out of volume slots{}</source><translation>没有卷挂接名额了{}</translation></message>
<message><source>outlasts its timeout</source><translation>会超时</translation></message>
<message><source>passed over part of the {}: {}</source><translation>已跳过 {} 的一部分：{}</translation></message>
<message><source>passed over {} that a dump holds beside the cluster's objects; name one to read it: {}</source><translation>已跳过转储中集群对象之外的 {}；若要读取，请单独指定：{}</translation></message>
<message><source>passed over {} that an install or upgrade does not run: {}</source><translation>已跳过安装或升级时不会运行的 {}：{}</translation></message>
<message><source>passed over {} with no Kubernetes objects: {}</source><translation>已跳过不含 Kubernetes 对象的 {}：{}</translation></message>
<message><source>password</source><translation>密码</translation></message>
<message><source>pinned by a disk</source><translation>受磁盘位置限制</translation></message>
<message><source>placed</source><translation>已调度</translation></message>
<message><source>pod fits</source><translation>Pod 能放到</translation></message>
<message><source>pod slots</source><translation>Pod 名额</translation></message>
<message><source>pods are on their way to it</source><translation>有 Pod 正要调度到它上面</translation></message>
<message><source>preempted</source><translation>被抢占</translation></message>
<message><source>preemption</source><translation>抢占</translation></message>
<message><source>priorities are taken from the pods</source><translation>优先级取自 Pod 本身</translation></message>
<message><source>priority</source><translation>优先级</translation></message>
<message><source>priority {}</source><translation>优先级 {}</translation></message>
<message><source>probes</source><translation>探针</translation></message>
<message><source>recovers</source><translation>已恢复</translation></message>
<message><source>refused</source><translation>被拒绝</translation></message>
<message><source>released</source><translation>释放</translation></message>
<message><source>removed</source><translation>已移除</translation></message>
<message><source>removed with its pods, at the end of its terminationGracePeriod of {}</source><translation>terminationGracePeriod {} 到期，连同其 Pod 一起移除</translation></message>
<message><source>repelled by {}</source><translation>被 {} 排斥</translation></message>
<message><source>replicas</source><translation>副本数</translation></message>
<message><source>requests</source><translation>资源请求</translation></message>
<message><source>resized in place: {}</source><translation>已就地调整大小：{}</translation></message>
<message><source>resource claims, which are not modelled</source><translation>资源申领（未建模）</translation></message>
<message><source>rollout</source><translation>滚动更新</translation></message>
<message><source>rollout deadlock; {}</source><translation>滚动更新死锁；{}</translation></message>
<message><source>rule {} adds {}: {}</source><translation>规则 {} 添加 {}：{}</translation></message>
<message><source>rule {} lifts {}: {}</source><translation>规则 {} 撤除 {}：{}</translation></message>
<message><source>ruled out{}</source><translation>被排除{}</translation></message>
<message><source>running yet</source><translation>运行</translation></message>
<message><source>safe</source><translation>安全</translation></message>
<message><source>scale-down</source><translation>缩容</translation></message>
<message><source>scores highest</source><translation>得分最高</translation></message>
<message><source>share</source><translation>位于</translation></message>
<message><source>short of {}</source><translation>缺少 {}</translation></message>
<message><source>short of {} {}</source><translation>{1} 还差 {0}</translation></message>
<message><source>short of {}: it needs {}, and the nearest, {}, lacks {}</source><translation>缺少 {}：它需要 {}，而最接近的 {} 还差 {}</translation></message>
<message><source>shutdown</source><translation>体面终止</translation></message>
<message><source>sidecar </source><translation>边车容器 </translation></message>
<message><source>skew {} &gt; {}</source><translation>偏差 {} &gt; {}</translation></message>
<message><source>skipped, as it only reads</source><translation>只读操作，已跳过</translation></message>
<message><source>skipped, as its kind does not bear on scheduling</source><translation>该类别与调度无关，已跳过</translation></message>
<message><source>skips a run, as the last is still going</source><translation>上一次运行尚未结束，跳过本次</translation></message>
<message><source>some items are not of this kind</source><translation>部分条目不属于该类别</translation></message>
<message><source>source must hold only one of paths, context and example</source><translation>source 只能包含 paths、context 和 example 中的一个</translation></message>
<message><source>spread</source><translation>拓扑分布</translation></message>
<message><source>standard input</source><translation>标准输入</translation></message>
<message><source>stays on the dead node</source><translation>留在故障节点上</translation></message>
<message><source>still served from the zone</source><translation>仍由该可用区提供服务</translation></message>
<message><source>stopped, but a finalizer keeps the pod</source><translation>已停止，但 finalizer 使 Pod 继续保留</translation></message>
<message><source>stops at {}: no headroom for {} is left on the {} that it would fill</source><translation>在 {0} 处停止：可接收 Pod 的 {2}上已没有 {1} 余量</translation></message>
<message><source>stops being Ready</source><translation>不再就绪</translation></message>
<message><source>straight back</source><translation>回到原节点</translation></message>
<message><source>stuck StatefulSet</source><translation>StatefulSet 卡住</translation></message>
<message><source>such as </source><translation>例如 </translation></message>
<message><source>taint "{}" not found on {}</source><translation>{1} 上没有污点“{0}”</translation></message>
<message><source>taint {}</source><translation>污点 {}</translation></message>
<message><source>taint {} removed</source><translation>移除了污点 {}</translation></message>
<message><source>tainted for removal, as {}</source><translation>已添加待移除污点，因为{}</translation></message>
<message><source>tainted {}</source><translation>添加了污点 {}</translation></message>
<message><source>take each NodePool's nodes for a node group too, as a comparison does</source><translation>像对比时那样，把每个 NodePool 的节点也视为节点组</translation></message>
<message><source>take each node group for a NodePool too, as a comparison does</source><translation>像对比时那样，把每个节点组也视为 NodePool</translation></message>
<message><source>takes a name or a value, not both</source><translation>只接受 name 或 value，不能两者都有</translation></message>
<message><source>takes include or exclude, not both</source><translation>只接受 include 或 exclude，不能两者都有</translation></message>
<message><source>takes includedTaints or excludedTaints, not both</source><translation>只接受 includedTaints 或 excludedTaints，不能两者都有</translation></message>
<message><source>takes only exclude</source><translation>只接受 exclude</translation></message>
<message><source>takes {}, not "{}"</source><translation>接受 {}，而不是“{}”</translation></message>
<message><source>text</source><translation>文本</translation></message>
<message><source>that</source><translation>该节点</translation></message>
<message><source>that of kubectl's current context</source><translation>kubectl 当前上下文所指的集群</translation></message>
<message><source>the JSON ends too early: the file may have been cut short</source><translation>JSON 过早结束：文件可能被截断了</translation></message>
<message><source>the archive is cut short or corrupt ({}): copy or download it again</source><translation>归档文件不完整或已损坏（{}）：请重新复制或下载</translation></message>
<message><source>the archive is encrypted: unpack it first</source><translation>归档文件已加密：请先解压</translation></message>
<message><source>the budget of NodePool {} ({}) allows {} at once{}</source><translation>NodePool {} 的预算（{}）一次只允许 {}{}</translation></message>
<message><source>the built-in NodePools that are switched on</source><translation>已开启的内置 NodePool</translation></message>
<message><source>the certificate authority is not a certificate in PEM</source><translation>证书机构不是 PEM 格式的证书</translation></message>
<message><source>the client certificate and its key are not a matching pair in unencrypted PEM</source><translation>客户端证书与密钥不是一对匹配且未加密的 PEM</translation></message>
<message><source>the client certificate has no client-key or client-key-data</source><translation>客户端证书缺少 client-key 或 client-key-data</translation></message>
<message><source>the cluster has no address</source><translation>集群没有地址</translation></message>
<message><source>the cluster's own warnings about pods are not shown</source><translation>不会显示集群自身对 Pod 的警告</translation></message>
<message><source>the comparison was cancelled</source><translation>比较已取消</translation></message>
<message><source>the compressed data ends early</source><translation>压缩数据过早结束</translation></message>
<message><source>the connection to {} broke: {}</source><translation>与 {} 的连接已中断：{}</translation></message>
<message><source>the context {}</source><translation>上下文 {}</translation></message>
<message><source>the credential plugin has no command</source><translation>凭据插件没有 command</translation></message>
<message><source>the credential plugin {} {}</source><translation>凭据插件 {} {}</translation></message>
<message><source>the descheduler needs 2 Ready nodes, and sees {}</source><translation>Descheduler 需要 2 个就绪的节点，而只看到 {} 个</translation></message>
<message><source>the evictor's labelSelector leaves it out</source><translation>驱逐器的 labelSelector 排除了它</translation></message>
<message><source>the evictor's namespaceLabelSelector leaves it out</source><translation>驱逐器的 namespaceLabelSelector 排除了它</translation></message>
<message><source>the feature gate SpotToSpotConsolidation</source><translation>特性门控 SpotToSpotConsolidation</translation></message>
<message><source>the fewest nodes of any other group</source><translation>其他节点组的最少节点数</translation></message>
<message><source>the fewest nodes of one node group</source><translation>某个节点组的最少节点数</translation></message>
<message><source>the fewest replicas at which it evicts one</source><translation>至少有多少副本才会驱逐</translation></message>
<message><source>the file is larger than {}</source><translation>文件超过 {}</translation></message>
<message><source>the file is larger than {} MiB</source><translation>文件超过 {} MiB</translation></message>
<message><source>the folder {} holds no .yaml, .yml or .json file; its subfolders are not read</source><translation>文件夹 {} 中没有 .yaml、.yml 或 .json 文件；不会读取其子文件夹</translation></message>
<message><source>the here-document has no closing {} line</source><translation>here-document 缺少结束行 {}</translation></message>
<message><source>the input holds more than {} objects</source><translation>输入中的对象超过 {} 个</translation></message>
<message><source>the input holds no DeschedulerPolicy; give the policy or its ConfigMap to --from or apply -f</source><translation>输入中没有 DeschedulerPolicy；请通过 --from 或 apply -f 给出该策略或其 ConfigMap</translation></message>
<message><source>the input holds no nodes</source><translation>输入中没有节点</translation></message>
<message><source>the kind of an object cannot change from {} to {}</source><translation>对象的类别不能从 {} 改为 {}</translation></message>
<message><source>the kubeconfig names no certificate-authority</source><translation>kubeconfig 没有指定 certificate-authority</translation></message>
<message><source>the kubeconfig's certificate-authority is out of date, or a proxy inspects TLS</source><translation>kubeconfig 的 certificate-authority 已过时，或有代理在检查 TLS</translation></message>
<message><source>the kubelet on {} keeps rejecting its pods</source><translation>{} 上的 kubelet 不断拒绝它的 Pod</translation></message>
<message><source>the kubelet on {} rejects each new pod ({})</source><translation>{} 上的 kubelet 拒绝每个新 Pod（{}）</translation></message>
<message><source>the kubelet's reserve leaves no memory; give max_pods or allocatable_memory_mib</source><translation>扣除 kubelet 的预留后没有剩余内存；请给出 max_pods 或 allocatable_memory_mib</translation></message>
<message><source>the kubelet's settings are {}, not {}.{}</source><translation>kubelet 的设置项有 {}，没有 {}。{}</translation></message>
<message><source>the labels of namespaces, which are not in the input</source><translation>命名空间的标签（不在输入中）</translation></message>
<message><source>the largest</source><translation>最大的节点</translation></message>
<message><source>the latency of a call on one node</source><translation>同一节点内调用的延迟</translation></message>
<message><source>the latency of a call to another node in the zone</source><translation>调用同可用区其他节点的延迟</translation></message>
<message><source>the latency of a call to another zone</source><translation>调用其他可用区的延迟</translation></message>
<message><source>the list ends without its kind: the file may have been cut short</source><translation>列表结束时还没有 kind：文件可能被截断了</translation></message>
<message><source>the list holds more than {} items</source><translation>列表超过 {} 项</translation></message>
<message><source>the load is {}</source><translation>负载为 {}</translation></message>
<message><source>the load was cancelled</source><translation>加载已取消</translation></message>
<message><source>the manifest</source><translation>清单</translation></message>
<message><source>the maximum is</source><translation>上限是</translation></message>
<message><source>the minimum is</source><translation>下限是</translation></message>
<message><source>the most nodes of any other group; 0 is no limit</source><translation>其他节点组的最多节点数；0 表示不限</translation></message>
<message><source>the most nodes of one node group</source><translation>某个节点组的最多节点数</translation></message>
<message><source>the name is not known to DNS. Is a VPN needed?</source><translation>DNS 无法解析该名称。是否需要 VPN？</translation></message>
<message><source>the name {}</source><translation>名称 {}</translation></message>
<message><source>the namespace{} {}</source><translation>命名空间{0:.0} {1}</translation></message>
<message><source>the node holds {} pods, and allows {}</source><translation>节点上已有 {} 个 Pod，上限为 {}</translation></message>
<message><source>the node is cordoned</source><translation>节点已封锁</translation></message>
<message><source>the node's memory is used up, and its OOM score of {} is the highest</source><translation>节点内存已耗尽，而它的 OOM 分数 {} 最高</translation></message>
<message><source>the nodes are fuller than they look</source><translation>节点比看上去更满</translation></message>
<message><source>the nodes look empty</source><translation>节点看上去是空的</translation></message>
<message><source>the nodes were not read</source><translation>未读取节点</translation></message>
<message><source>the notes on the input are too many for a snapshot</source><translation>输入的备注太多，无法存入快照</translation></message>
<message><source>the number {}</source><translation>数字 {}</translation></message>
<message><source>the object</source><translation>对象</translation></message>
<message><source>the object has nothing at that path</source><translation>对象在该路径上没有内容</translation></message>
<message><source>the one that it replaces</source><translation>它所替换的节点</translation></message>
<message><source>the only node{}, {},</source><translation>{}唯一节点 {} </translation></message>
<message><source>the other nodes</source><translation>其他节点</translation></message>
<message><source>the other nodes and </source><translation>其他节点和</translation></message>
<message><source>the patch</source><translation>补丁</translation></message>
<message><source>the patch copies too much</source><translation>补丁复制的内容太多</translation></message>
<message><source>the patch is not JSON: {}</source><translation>补丁不是 JSON：{}</translation></message>
<message><source>the path leads into a value that is neither a map nor a list</source><translation>路径进入了一个既非映射也非列表的值</translation></message>
<message><source>the path must name a field, as /spec/replicas does</source><translation>路径必须指向字段，例如 /spec/replicas</translation></message>
<message><source>the plan was cancelled</source><translation>升级规划已取消</translation></message>
<message><source>the plugin {}</source><translation>插件 {}</translation></message>
<message><source>the pod does not tolerate the taint {}</source><translation>Pod 不容忍污点 {}</translation></message>
<message><source>the pod does not tolerate the taint {}{}</source><translation>Pod 不容忍污点 {}{}</translation></message>
<message><source>the pod must be near one with {}, and there is none {}</source><translation>Pod 必须靠近带有 {} 的 Pod，而{}没有这样的 Pod</translation></message>
<message><source>the pod needs {} {}, and the node has none</source><translation>Pod 需要 {} {}，而节点没有该资源</translation></message>
<message><source>the pod spreads by {}, and the node has no such label</source><translation>Pod 按 {} 分布，而节点没有该标签</translation></message>
<message><source>the pod's affinity goes by {}, and the node has no such label</source><translation>Pod 的亲和性依据 {}，而节点没有该标签</translation></message>
<message><source>the pod's anti-affinity to {} rules out {}{} {}</source><translation>Pod 对 {0} 的反亲和性排斥{3}的 {1}{2}</translation></message>
<message><source>the pod's node affinity</source><translation>Pod 的节点亲和性</translation></message>
<message><source>the pod's nodeName is {}</source><translation>Pod 的 nodeName 是 {}</translation></message>
<message><source>the pod's nodeSelector</source><translation>Pod 的 nodeSelector</translation></message>
<message><source>the pods cannot be named</source><translation>无法指定这些 Pod</translation></message>
<message><source>the policy enables no strategy that is modelled</source><translation>该策略没有启用任何已建模的插件</translation></message>
<message><source>the policy {} is invalid: {}</source><translation>策略 {} 无效：{}</translation></message>
<message><source>the provisioner {} of class {} has not made its volume</source><translation>存储类 {1} 的制备器 {0} 还没有为它创建卷</translation></message>
<message><source>the proxy answered HTTP {}</source><translation>代理返回了 HTTP {}</translation></message>
<message><source>the proxy's address is invalid, or its name is not known to DNS</source><translation>代理地址无效，或 DNS 无法解析其名称</translation></message>
<message><source>the quote $' is never closed</source><translation>引号 $' 没有闭合</translation></message>
<message><source>the quote {} is never closed</source><translation>引号 {} 没有闭合</translation></message>
<message><source>the requirements of {} match none of the {} in the instance table</source><translation>{} 的要求与实例表中的 {}都不匹配</translation></message>
<message><source>the review was cancelled</source><translation>变更评审已取消</translation></message>
<message><source>the rule no longer applies</source><translation>该规则不再适用</translation></message>
<message><source>the same after a removal</source><translation>同上，针对移除节点之后</translation></message>
<message><source>the same after a removal that failed</source><translation>同上，针对移除失败之后</translation></message>
<message><source>the same for a node that is not Ready</source><translation>同上，针对未就绪的节点</translation></message>
<message><source>the scheduler</source><translation>调度器</translation></message>
<message><source>the scheduler {}, whose profile is not in the input</source><translation>调度器 {}（输入中没有它的配置方案）</translation></message>
<message><source>the scheduler's profile</source><translation>调度器的配置方案</translation></message>
<message><source>the scheduler's rules leave no place</source><translation>调度器的规则没有留下可用的位置</translation></message>
<message><source>the scheduler's settings are {}, not {}.{}</source><translation>调度器的设置项有 {}，没有 {}。{}</translation></message>
<message><source>the server has not been heard from: a credential plugin may be waiting for a login</source><translation>没有收到服务器的消息：凭据插件可能正在等待登录</translation></message>
<message><source>the server's pages go round in a circle</source><translation>服务器返回的分页陷入了循环</translation></message>
<message><source>the settings of {} are {}, not {}.{}</source><translation>{} 的设置项有 {}，没有 {}。{}</translation></message>
<message><source>the share of requests below which a node may go</source><translation>资源请求占比低于此值的节点可被移除</translation></message>
<message><source>the share of the replicas that it may disturb at once</source><translation>一次最多可干扰的副本比例</translation></message>
<message><source>the shift of {} ends: its pods are endpoints again</source><translation>{} 的转移结束：其中的 Pod 重新成为端点</translation></message>
<message><source>the snapshot is of format version {}, and this release reads version {}: use a newer kubewhatif</source><translation>快照的格式版本为 {}，而此版本只能读取版本 {}：请使用较新的 kubewhatif</translation></message>
<message><source>the snapshot's record, under "{}", is damaged:{}</source><translation>快照在“{}”下的记录已损坏：{}</translation></message>
<message><source>the stabilisation window holds it at</source><translation>稳定窗口将它保持在</translation></message>
<message><source>the step holds a terminal's colour codes; save it as plain text</source><translation>该步骤含有终端颜色代码；请保存为纯文本</translation></message>
<message><source>the step is empty</source><translation>步骤为空</translation></message>
<message><source>the step names the file {}, and does not hold its text</source><translation>该步骤指定了文件 {}，却没有包含其内容</translation></message>
<message><source>the steps are longer than the limit of {} MiB</source><translation>步骤的总长度超过了 {} MiB 的上限</translation></message>
<message><source>the storage behind claim {}, which is not in the input</source><translation>PVC {} 背后的存储（不在输入中）</translation></message>
<message><source>the string {}{}</source><translation>字符串 {}{}</translation></message>
<message><source>the sweep was cancelled</source><translation>逐一检查已取消</translation></message>
<message><source>the taint {}, which it does not tolerate{}</source><translation>带有它不容忍的污点 {}{}</translation></message>
<message><source>the template or the node class of NodePool {} has changed</source><translation>NodePool {} 的模板或节点类已变更</translation></message>
<message><source>the test failed</source><translation>test 操作未通过</translation></message>
<message><source>the threshold for {} is {}, and the node's capacity is not known; give the value the same way</source><translation>{} 的阈值是 {}，而节点容量未知；请用同样的形式给出数值</translation></message>
<message><source>the time between two cycles</source><translation>两轮之间的间隔</translation></message>
<message><source>the variable has no name</source><translation>该变量没有名称</translation></message>
<message><source>the volume of claim {} needs {}, and the node has {}</source><translation>PVC {} 的卷需要 {}，而节点的情况是 {}</translation></message>
<message><source>the watch sent something that is not an event</source><translation>监视发来的内容不是事件</translation></message>
<message><source>the zone "{}" is not shifted</source><translation>可用区“{}”并未转移</translation></message>
<message><source>the zones {}</source><translation>可用区 {}</translation></message>
<message><source>the {} pods of {} nodes</source><translation>{1} 个节点的 {0} 个 Pod</translation></message>
<message><source>the {} provider has been removed from Kubernetes: use the credential plugin {}</source><translation>{} 认证提供程序已从 Kubernetes 中移除：请使用凭据插件 {}</translation></message>
<message><source>the {} subresource is not modelled</source><translation>子资源 {} 未建模</translation></message>
<message><source>there is no NodePool</source><translation>没有 NodePool</translation></message>
<message><source>there is no column {}; the first row names the columns, and needs instance_type, vcpu, memory_mib and usd_per_hour</source><translation>缺少 {} 列；第一行应是列名，且必须包含 instance_type、vcpu、memory_mib 和 usd_per_hour</translation></message>
<message><source>there is no kubeconfig at {}: name one with --kubeconfig, {}</source><translation>{} 处没有 kubeconfig：请用 --kubeconfig 指定，{}</translation></message>
<message><source>there is no pod</source><translation>没有 Pod</translation></message>
<message><source>there is no provider named "{}"</source><translation>没有名为“{}”的认证提供程序</translation></message>
<message><source>there is no {} "{}" (the kubeconfig has {})</source><translation>没有 {}“{}”（kubeconfig 中有 {}）</translation></message>
<message><source>there is none</source><translation>没有这样的节点</translation></message>
<message><source>there is not enough memory to load the input</source><translation>内存不足，无法加载输入</translation></message>
<message><source>they are too many</source><translation>数量太多</translation></message>
<message><source>this file already has a {} named "{}"</source><translation>此文件中已有名为“{1}”的 {0}</translation></message>
<message><source>tie for the highest score</source><translation>并列得分最高</translation></message>
<message><source>timed out waiting for {}. Is the server up, or a VPN needed?</source><translation>等待 {} 超时。服务器是否在运行？是否需要 VPN？</translation></message>
<message><source>to be created anew</source><translation>以便重新创建</translation></message>
<message><source>to make room for {}</source><translation>为 {} 腾出空间</translation></message>
<message><source>token</source><translation>令牌</translation></message>
<message><source>too few of its other pods are running</source><translation>它正在运行的其他 Pod 太少</translation></message>
<message><source>too little free {}</source><translation>空闲 {} 不足</translation></message>
<message><source>too little free {}{}</source><translation>空闲 {} 不足{}</translation></message>
<message><source>too little {} even if empty</source><translation>即使空载 {} 也不足</translation></message>
<message><source>too many pods</source><translation>Pod 太多</translation></message>
<message><source>too many pods to simulate</source><translation>Pod 太多，无法模拟</translation></message>
<message><source>too small even when empty: it needs {}, and {} has {}</source><translation>即使空载也太小：它需要 {}，而{}只有 {}</translation></message>
<message><source>too uneven a spread by {}</source><translation>按 {} 的分布过于不均</translation></message>
<message><source>traffic estimates are switched off</source><translation>流量估算已关闭</translation></message>
<message><source>traffic runs between workloads, Services or pods, and {} is none</source><translation>流量发生在工作负载、Service 或 Pod 之间，而 {} 都不是</translation></message>
<message><source>true or false</source><translation>true 或 false</translation></message>
<message><source>true or false, without quotes</source><translation>不带引号的 true 或 false</translation></message>
<message><source>true, yes, y and on</source><translation>true、yes、y 和 on</translation></message>
<message><source>two columns give {}</source><translation>有两列都给出了 {}</translation></message>
<message><source>unable to find container named "{}"; {} has {}</source><translation>找不到名为“{}”的容器；{} 的容器有 {}</translation></message>
<message><source>unable to parse the object: {}</source><translation>无法解析该对象：{}</translation></message>
<message><source>unable to parse the patch: </source><translation>无法解析补丁：</translation></message>
<message><source>unable to parse {}: {}</source><translation>无法解析{}：{}</translation></message>
<message><source>uncordoned</source><translation>已解除封锁</translation></message>
<message><source>uncordoned, as the shift ends</source><translation>转移结束，已解除封锁</translation></message>
<message><source>unexpected text after the end of the document: check the indentation, or put --- between documents</source><translation>文档结束后出现了多余的文本：请检查缩进，或在文档之间加上 ---</translation></message>
<message><source>unknown</source><translation>未知</translation></message>
<message><source>unneeded, as {}</source><translation>不再需要，因为{}</translation></message>
<message><source>unreachable</source><translation>不可达</translation></message>
<message><source>unreachable, after {}s without a heartbeat</source><translation>{} 秒没有心跳，变为不可达</translation></message>
<message><source>unsafe</source><translation>不安全</translation></message>
<message><source>untolerated taint {}</source><translation>未容忍的污点 {}</translation></message>
<message><source>usage is for a pod or a workload, and {} is neither</source><translation>用量针对 Pod 或工作负载，而 {} 两者都不是</translation></message>
<message><source>usage is given for {}, not {}.{}</source><translation>可以给出 {} 的用量，不能给出 {} 的。{}</translation></message>
<message><source>usage is not known</source><translation>用量未知</translation></message>
<message><source>values are nested more than {} deep</source><translation>值的嵌套超过 {} 层</translation></message>
<message><source>version must be a whole number, from 1 up</source><translation>version 必须是不小于 1 的整数</translation></message>
<message><source>volume in {}</source><translation>卷在 {}</translation></message>
<message><source>volume is elsewhere</source><translation>卷在别处</translation></message>
<message><source>volume missing</source><translation>卷不存在</translation></message>
<message><source>volume slots</source><translation>卷挂接名额</translation></message>
<message><source>volume {} does not exist</source><translation>卷 {} 不存在</translation></message>
<message><source>wait takes one duration, such as 90s, 5m or 1h30m</source><translation>wait 接受一个时长，例如 90s、5m 或 1h30m</translation></message>
<message><source>waits</source><translation>需要等待</translation></message>
<message><source>waits for its victims to leave {}</source><translation>等待被抢占的 Pod 离开 {}</translation></message>
<message><source>was ended by a signal</source><translation>被信号终止</translation></message>
<message><source>was not found, or is not executable</source><translation>未找到，或不可执行</translation></message>
<message><source>web sends api 30 TB a month. With api in every zone, zone-local routing costs nothing; scale api to two, and a third of the calls must cross zones again.</source><translation>web 每月向 api 发送 30 TB。每个可用区都有 api 时，就近路由不产生费用；把 api 缩到两个副本，就又有三分之一的调用必须跨可用区。</translation></message>
<message><source>what it adds to usage, as a share</source><translation>在用量之上追加的比例</translation></message>
<message><source>what it holds is inferred from the pods</source><translation>其内容由 Pod 推断得出</translation></message>
<message><source>what its affinity requires: a pod with {} {}</source><translation>不满足它的亲和性：{1}需要有带 {0} 的 Pod</translation></message>
<message><source>what its annotations add</source><translation>其注解所添加的指标</translation></message>
<message><source>when a new node is assumed to report the required conditions; 0 is never</source><translation>假定新节点在多久后报告所需的状况；0 表示从不</translation></message>
<message><source>where {}</source><translation>在满足 {} 的节点上</translation></message>
<message><source>whether a pod's preferences are first tried as rules</source><translation>是否先把 Pod 的偏好当作硬性规则来尝试</translation></message>
<message><source>whether it consolidates, replaces drifted nodes and expires old ones</source><translation>是否整合节点、替换已漂移的节点并淘汰过期的节点</translation></message>
<message><source>whether it removes nodes</source><translation>是否移除节点</translation></message>
<message><source>whether pods in a shifted zone go on making calls, though they get none</source><translation>已转移可用区中的 Pod 虽不再接收调用，是否仍发出调用</translation></message>
<message><source>which group grows: least-waste, most-pods, least-nodes, price, priority or random; a comma chains them</source><translation>扩容哪个节点组：least-waste、most-pods、least-nodes、price、priority 或 random；可用逗号串联</translation></message>
<message><source>with it the manifests ask for {} replicas, past the limit of {} in all</source><translation>加上它，清单共要求 {} 个副本，超过了总上限 {}</translation></message>
<message><source>with no surge, --max-unavailable must be at least 1, or no node could ever go</source><translation>没有超额节点时，--max-unavailable 至少要为 1，否则任何节点都无法替换</translation></message>
<message><source>with the label {}</source><translation>带有标签 {}</translation></message>
<message><source>with {}</source><translation>带有 {}</translation></message>
<message><source>without the label {}</source><translation>不带标签 {}</translation></message>
<message><source>wrote more than 1 MiB</source><translation>输出超过 1 MiB</translation></message>
<message><source>yes</source><translation>是</translation></message>
<message><source>yes, with {}</source><translation>是，有 {}</translation></message>
<message><source>your instance table</source><translation>你的实例表</translation></message>
<message><source>zonal shift is switched off</source><translation>可用区转移已关闭</translation></message>
<message><source>zone-a is cordoned and leaves the endpoints, and nothing is evicted. web and api carry on with two thirds of their pods; cache has none elsewhere, so the shift cannot help it.</source><translation>zone-a 被封锁并退出端点，没有 Pod 被驱逐。web 和 api 靠三分之二的 Pod 继续服务；cache 在别处没有 Pod，因此转移对它无济于事。</translation></message>
<message><source>zone-local</source><translation>就近</translation></message>
<message><source>zones</source><translation>可用区</translation></message>
<message><source>{:.0f}% of cpu and {:.0f}% of memory idle</source><translation>cpu 空闲 {:.0f}%、内存空闲 {:.0f}%</translation></message>
<message><source>{:.0f}% of its {} is requested</source><translation>它的 {1} 已被请求 {0:.0f}%</translation></message>
<message><source>{} (straight back)</source><translation>{}（回到原节点）</translation></message>
<message><source>{} (wave {})</source><translation>{}（第 {} 批）</translation></message>
<message><source>{} ({} of {})</source><translation>{}（{}/{}）</translation></message>
<message><source>{} ({} times)</source><translation>{}（{} 次）</translation></message>
<message><source>{} ({})</source><translation>{}（{}）</translation></message>
<message><source>{} ({}) is invalid, and was left out.</source><translation>{}（{}）无效，已略去。</translation></message>
<message><source>{} ({}) overlaps {} on {} of {}. The Eviction API refuses a pod with more than one budget, so a drain fails.</source><translation>{0}（{1}）与 {2} 在 {4} 的 {3} 上重叠。驱逐 API 会拒绝受多个预算约束的 Pod，因此腾空会失败。</translation></message>
<message><source>{} A new pod is Ready after {}, and ties fall as with seed {}.</source><translation>{}新 Pod 在 {} 后就绪，同分时按随机种子 {} 取舍。</translation></message>
<message><source>{} Helm hook</source><translation>{} 个 Helm 钩子</translation></message>
<message><source>{} Helm hooks</source><translation>{} 个 Helm 钩子</translation></message>
<message><source>{} It has not changed.</source><translation>{}它没有变化。</translation></message>
<message><source>{} Pass --assume-complete if it is new.</source><translation>{} 如果它是新的，请加上 --assume-complete。</translation></message>
<message><source>{} Ready pod</source><translation>{} 个就绪的 Pod</translation></message>
<message><source>{} Ready pods</source><translation>{} 个就绪的 Pod</translation></message>
<message><source>{} Some nodes have no price in the instance table, so the costs cannot be compared.</source><translation>{}部分节点在实例表中没有价格，因此无法比较成本。</translation></message>
<message><source>{} The new version schedules as the old one does.</source><translation>{}新版本的调度行为与旧版本相同。</translation></message>
<message><source>{} Their nodes cost the same, {} an hour.</source><translation>{}两者的节点成本相同，均为每小时 {}。</translation></message>
<message><source>{} across zones, or {} if zone-local</source><translation>{} 跨可用区；就近路由时为 {}</translation></message>
<message><source>{} added and {} removed</source><translation>新增 {}、移除 {} 个</translation></message>
<message><source>{} adds and removes no node: {}.</source><translation>{} 不会添加或移除节点：{}。</translation></message>
<message><source>{} allows no eviction once the autoscaler {} takes {} down to {}: {} then leaves none to spare.</source><translation>一旦自动扩缩器 {1} 把 {2} 缩到 {3} 个副本，{0} 就不再允许驱逐：那时 {4} 没有余量。</translation></message>
<message><source>{} allows no eviction, because with {} it expects no pods</source><translation>{} 不允许任何驱逐，因为按 {} 它预期没有 Pod</translation></message>
<message><source>{} allows no eviction, because {} needs a replica count and {}</source><translation>{} 不允许任何驱逐，因为 {} 需要副本数，而 {}</translation></message>
<message><source>{} already exists</source><translation>{} 已存在</translation></message>
<message><source>{} also fails {} ({}), so mending one alone is not enough.</source><translation>{} 还不满足{}（{}），因此只解决其中一项还不够。</translation></message>
<message><source>{} an hour for each pod</source><translation>每个 Pod 每小时 {}</translation></message>
<message><source>{} and {}</source><translation>{} 和 {}</translation></message>
<message><source>{} and {} both aim at {}, so neither follows its metrics.</source><translation>{} 和 {} 都以 {} 为目标，因此两者都不会跟随指标。</translation></message>
<message><source>{} answered HTTP {}: {}</source><translation>{} 返回了 HTTP {}：{}</translation></message>
<message><source>{} belongs to {} {}, which is {}. Make the change there.</source><translation>{} 属于 {} {}，而后者{}。请在那里修改。</translation></message>
<message><source>{} belongs to {} {}, whose operator may undo the change.</source><translation>{} 属于 {} {}，其 Operator 可能撤销此修改。</translation></message>
<message><source>{} blocker</source><translation>{} 个阻碍</translation></message>
<message><source>{} blockers</source><translation>{} 个阻碍</translation></message>
<message><source>{} breaks its own spread rule, and nothing moves pods back. {} would not be placed on {} now: {}.</source><translation>{} 违反了自己的拓扑分布规则，而 Pod 不会被自动迁回。{} 现在已不会被调度到 {}：{}。</translation></message>
<message><source>{} budget</source><translation>{} 个干扰预算</translation></message>
<message><source>{} budgets</source><translation>{} 个干扰预算</translation></message>
<message><source>{} by </source><translation>{}，起因是</translation></message>
<message><source>{} by {}</source><translation>被 {1} {0}</translation></message>
<message><source>{} came again with other content. Took {}</source><translation>{}重复出现且内容不同。{}</translation></message>
<message><source>{} can attach {} here, {} in use, and the pod brings {} more</source><translation>{} 在此可挂接 {} 个卷，已用 {} 个，而 Pod 还需要 {} 个</translation></message>
<message><source>{} can never allow an eviction: {}. Draining a node of {} hangs.</source><translation>{} 永远不会允许驱逐：{}。腾空 {} 所在的节点会卡住。</translation></message>
<message><source>{} cannot be resized in place on {}</source><translation>{} 无法在 {} 上就地调整大小</translation></message>
<message><source>{} cannot be scaled: it has no scale subresource</source><translation>{} 无法扩缩：它没有 scale 子资源</translation></message>
<message><source>{} cannot create pods: {}</source><translation>{} 无法创建 Pod：{}</translation></message>
<message><source>{} cannot remove {}: {}.</source><translation>{} 无法移除 {}：{}。</translation></message>
<message><source>{} chose it with {}, over {} with {}</source><translation>{} 选择了它（{}），而不是 {}（{}）</translation></message>
<message><source>{} comes straight back to the same node after {}. {} evicts {} from {} because {}, and the scheduler picks that node again.{}</source><translation>{0} 经过 {1}后又回到原节点。{2} 把 {3} 从 {4} 驱逐，原因是{5}，而调度器再次选中了该节点。{6}</translation></message>
<message><source>{} cordoned, nothing evicted</source><translation>已封锁 {}，未驱逐任何 Pod</translation></message>
<message><source>{} could not be read</source><translation>无法读取 {}</translation></message>
<message><source>{} could not be read ({}), so {}.</source><translation>无法读取 {}（{}），因此{}。</translation></message>
<message><source>{} could not be read, so what {} would do is unknown.</source><translation>无法读取 {}，因此无法得知 {} 会怎么做。</translation></message>
<message><source>{} could take it</source><translation>{}能容纳它</translation></message>
<message><source>{} counts only {} of minDomains {}, so none may hold more than {}: {}.</source><translation>{}只统计到 {}，而 minDomains 为 {}，因此每个域最多只能有 {}：{}。</translation></message>
<message><source>{} cpu and {}</source><translation>{} cpu 和 {}</translation></message>
<message><source>{} cpu, {}</source><translation>{} cpu、{}</translation></message>
<message><source>{} did not answer as a Kubernetes API server does: {}</source><translation>{} 的应答不像 Kubernetes API 服务器：{}</translation></message>
<message><source>{} does not fit, even with its old pods gone. {}</source><translation>即使旧 Pod 全部退出，{} 也放不下。{}</translation></message>
<message><source>{} domain</source><translation>{} 个拓扑域</translation></message>
<message><source>{} domains</source><translation>{} 个拓扑域</translation></message>
<message><source>{} earlier finding</source><translation>{} 个原有问题</translation></message>
<message><source>{} earlier findings</source><translation>{} 个原有问题</translation></message>
<message><source>{} ended a watch: {}</source><translation>{} 结束了一个监视：{}</translation></message>
<message><source>{} ends with {} of {} pods Ready.</source><translation>{} 最终有 {}/{} 个 Pod 就绪。</translation></message>
<message><source>{} ends with {} of {} pods Ready. {}</source><translation>{} 最终只有 {}/{} 个 Pod 就绪。{}</translation></message>
<message><source>{} ends {}, and {} {}.</source><translation>{} 的结论是{}，{} 的结论是{}。</translation></message>
<message><source>{} evicted: {}</source><translation>驱逐了 {} 个：{}</translation></message>
<message><source>{} eviction</source><translation>{} 次驱逐</translation></message>
<message><source>{} evictions</source><translation>{} 次驱逐</translation></message>
<message><source>{} fight over {}: its new pods are removed again in {} rounds, with no end by the horizon of {}.</source><translation>{} 围绕 {} 相互冲突：它的新 Pod 已连续 {} 轮被再次移除，到模拟时限 {} 仍未结束。</translation></message>
<message><source>{} file</source><translation>{} 个文件</translation></message>
<message><source>{} files</source><translation>{} 个文件</translation></message>
<message><source>{} fit</source><translation>{} 能放到</translation></message>
<message><source>{} fits on no other node that stays ({})</source><translation>{} 放不到其他任何保留的节点上（{}）</translation></message>
<message><source>{} for the pod as a whole (spec.resources)</source><translation>整个 Pod 的 {}（spec.resources）</translation></message>
<message><source>{} for {}</source><translation>{}（容器 {}）</translation></message>
<message><source>{} for {} before, and {} for {} after. {}</source><translation>之前 {1}共 {0}，之后 {3} 个共 {2}。{4}</translation></message>
<message><source>{} for {}{}{}</source><translation>{1}{2} 的 {0}{3}</translation></message>
<message><source>{} from {}:{} over {}:{}</source><translation>{} 取自 {}:{}，而非 {}:{}</translation></message>
<message><source>{} has Pending pods until a new node comes or an old one is deleted.</source><translation>在新节点加入或旧节点删除之前，{} 有 Pod 处于 Pending。</translation></message>
<message><source>{} has a Pending pod, as it had before the change. {}</source><translation>{} 有 Pod 处于 Pending，变更之前也是如此。{}</translation></message>
<message><source>{} has no Ready pod after failover: {}.</source><translation>{} 在故障转移后没有就绪的 Pod：{}。</translation></message>
<message><source>{} has no Ready pod for a while, then recovers.</source><translation>{} 会有一段时间没有就绪的 Pod，随后恢复。</translation></message>
<message><source>{} has no Ready pod outside {}, so its calls still go there.</source><translation>{} 在 {} 之外没有就绪的 Pod，因此对它的调用仍会发往那里。</translation></message>
<message><source>{} has no container "{}"</source><translation>{} 没有容器“{}”</translation></message>
<message><source>{} has no containers</source><translation>{} 没有容器</translation></message>
<message><source>{} has no controller, so nothing brings it back ({}{}).</source><translation>{} 没有控制器，因此不会被重建（{}{}）。</translation></message>
<message><source>{} has no flag {}.{}</source><translation>{} 没有参数 {}。{}</translation></message>
<message><source>{} has no request for {}</source><translation>{} 没有请求 {}</translation></message>
<message><source>{} has not finished removing {}, which it began as {}: {}.</source><translation>{} 尚未完成对 {} 的移除（起因是{}）：{}。</translation></message>
<message><source>{} has nowhere to go: {}</source><translation>{} 无处可去：{}</translation></message>
<message><source>{} has the disk {} mounted here</source><translation>{} 已在此挂载磁盘 {}</translation></message>
<message><source>{} has the high priority {}, yet requests nothing, so it is BestEffort: no room is kept for it, and it is the first to starve on a busy node.</source><translation>{} 具有高优先级 {}，却没有任何资源请求，因此是 BestEffort：没有为它预留资源，节点繁忙时它最先受影响。</translation></message>
<message><source>{} has {}</source><translation>{} 有 {}</translation></message>
<message><source>{} has {} of {} pods Ready.</source><translation>{} 有 {}/{} 个 Pod 就绪。</translation></message>
<message><source>{} healthy of {} expected, {} needed, {} allowed</source><translation>健康 {}，预期 {}，需要 {}，允许干扰 {}</translation></message>
<message><source>{} healthy pod</source><translation>{} 个健康的 Pod</translation></message>
<message><source>{} healthy pods</source><translation>{} 个健康的 Pod</translation></message>
<message><source>{} holds a {}, which is not modelled; any pods that it makes are left out.</source><translation>{} 含有未建模的 {}；它创建的 Pod 均未计入。</translation></message>
<message><source>{} holds host port {}/{}{}</source><translation>{} 占用了主机端口 {}/{}{}</translation></message>
<message><source>{} in </source><translation>中 {} </translation></message>
<message><source>{} in about {}, and no workload or budget ends worse off.</source><translation>约 {1} 内{0}，没有工作负载或干扰预算最终变差。</translation></message>
<message><source>{} in all {} runs</source><translation>全部 {1} 次模拟均为{0}</translation></message>
<message><source>{} in {}</source><translation>{}（分 {}）</translation></message>
<message><source>{} in {} of {} runs</source><translation>{2} 次模拟中有 {1} 次{0}</translation></message>
<message><source>{} is LeastAllocated or MostAllocated; for RequestedToCapacityRatio, apply a KubeSchedulerConfiguration</source><translation>{} 的取值是 LeastAllocated 或 MostAllocated；若要用 RequestedToCapacityRatio，请 apply 一份 KubeSchedulerConfiguration</translation></message>
<message><source>{} is Pending ({})</source><translation>{} 处于 Pending（{}）</translation></message>
<message><source>{} is Pending. {}</source><translation>{} 处于 Pending。{}</translation></message>
<message><source>{} is a number that JSON cannot hold: quote it</source><translation>{} 是 JSON 无法表示的数字：请加上引号</translation></message>
<message><source>{} is a static pod. Its manifest is a file on {}.</source><translation>{} 是静态 Pod，它的清单是 {} 上的一个文件。</translation></message>
<message><source>{} is also set: keep one of the two</source><translation>同时还设置了 {}：两者只能保留一个</translation></message>
<message><source>{} is annotated do-not-disrupt</source><translation>{} 带有 do-not-disrupt 注解</translation></message>
<message><source>{} is annotated do-not-evict</source><translation>{} 带有 do-not-evict 注解</translation></message>
<message><source>{} is at the maximum of {} replicas that the {} allows, and {}, which asks for {}.</source><translation>{0} 已达到 {2} 允许的上限 {1} 个副本，而 {3}，需要 {4} 个。</translation></message>
<message><source>{} is bound to {}, which does not exist.</source><translation>{} 绑定到了不存在的 {}。</translation></message>
<message><source>{} is deleted, and its pods stop.</source><translation>{} 被删除，它的 Pod 随之停止。</translation></message>
<message><source>{} is drained.</source><translation>{} 已腾空。</translation></message>
<message><source>{} is edited</source><translation>{} 已编辑</translation></message>
<message><source>{} is forbidden: it may not be deleted</source><translation>禁止操作 {}：它不能被删除</translation></message>
<message><source>{} is gone.</source><translation>{} 已不存在。</translation></message>
<message><source>{} is launched: {}, {}</source><translation>启动 {}：{}，{}</translation></message>
<message><source>{} is listed twice</source><translation>{} 出现了两次</translation></message>
<message><source>{} is no longer cordoned.</source><translation>{} 已不再处于封锁状态。</translation></message>
<message><source>{} is no longer in the manifests, so it is deleted.</source><translation>{} 已不在清单中，因此被删除。</translation></message>
<message><source>{} is no workload</source><translation>{} 不是工作负载</translation></message>
<message><source>{} is not Ready.</source><translation>{} 未就绪。</translation></message>
<message><source>{} is not Ready{}</source><translation>{} 未就绪{}</translation></message>
<message><source>{} is not a node</source><translation>{} 不是节点</translation></message>
<message><source>{} is not a pod</source><translation>{} 不是 Pod</translation></message>
<message><source>{} is not a quantity: write a number with a suffix such as m, k, M, G, Ki, Mi or Gi</source><translation>{} 不是有效的数量：请写成数字加后缀，例如 m、k、M、G、Ki、Mi 或 Gi</translation></message>
<message><source>{} is not a time such as 2026-01-31T08:00:00Z</source><translation>{} 不是 2026-01-31T08:00:00Z 这样的时间</translation></message>
<message><source>{} is not in the input, so each of its pods is the template for its own replacement.</source><translation>{} 不在输入中，因此它的每个 Pod 都以自身为模板重建。</translation></message>
<message><source>{} is not in the input, so it cannot be scaled here</source><translation>{} 不在输入中，因此无法在此扩缩</translation></message>
<message><source>{} is not in the input, so there is nothing to edit</source><translation>{} 不在输入中，无从编辑</translation></message>
<message><source>{} is not in the input, so there is nothing to edit.</source><translation>{} 不在输入中，无从编辑。</translation></message>
<message><source>{} is not in the input, so whether it retries a lost pod is unknown.</source><translation>{} 不在输入中，因此无法得知它是否会重试丢失的 Pod。</translation></message>
<message><source>{} is of a kind that is not modelled; its pods are assumed to come back as they were.</source><translation>{} 的类别未建模；假定它的 Pod 会按原样重建。</translation></message>
<message><source>{} is off</source><translation>{} 已关闭</translation></message>
<message><source>{} is on {}, which is not Ready, and nothing evicts it.</source><translation>{} 位于未就绪的 {} 上，且不会被驱逐。</translation></message>
<message><source>{} is one page of a longer list</source><translation>{} 只是一个更长列表中的一页</translation></message>
<message><source>{} is one page of a longer list of {}s, and the rest is not in the input.</source><translation>{} 只是更长的 {} 列表中的一页，其余部分不在输入中。</translation></message>
<message><source>{} is one page of a longer list.</source><translation>{} 只是一个更长列表中的一页。</translation></message>
<message><source>{} is past the limit of {} for one wait</source><translation>{} 超过了单次等待的上限 {}</translation></message>
<message><source>{} is scaled on {}, not {}.{}</source><translation>{} 依据 {} 扩缩，而不是 {}。{}</translation></message>
<message><source>{} is set to {} replicas, and the {} takes it to {}.</source><translation>{} 被设为 {} 个副本，而 {} 将它调整为 {} 个。</translation></message>
<message><source>{} is shifted: its pods leave the endpoints, and stay running</source><translation>{} 已转移：其中的 Pod 退出端点，但继续运行</translation></message>
<message><source>{} is short of {}, and some of its pods have no usage data, so they were not ranked.</source><translation>{} 的 {} 不足，其上部分 Pod 没有用量数据，因此未参与排序。</translation></message>
<message><source>{} is short of {}, but there is no usage data for the pods left on it, so no victims are named.</source><translation>{} 的 {} 不足，但其上剩余的 Pod 没有用量数据，因此无法指出谁会被驱逐。</translation></message>
<message><source>{} is still Terminating{}</source><translation>{} 仍处于 Terminating{}</translation></message>
<message><source>{} is still removing nodes at the horizon of {}. To judge the steps alone: --with {}.{}=false</source><translation>到模拟时限 {1} 时，{0} 仍在移除节点。若只想评判这些步骤：--with {2}.{3}=false</translation></message>
<message><source>{} is switched {}</source><translation>{} 已{}</translation></message>
<message><source>{} is under the PDBs {}, and the Eviction API refuses a pod with more than one</source><translation>{} 同时受 PDB {} 约束，而驱逐 API 会拒绝有多个 PDB 的 Pod</translation></message>
<message><source>{} is under two PDBs</source><translation>{} 同时受两个 PDB 约束</translation></message>
<message><source>{} is under {}, and no victims are named without a pressure step and usage data.</source><translation>{} 处于 {} 状况；没有 pressure 步骤和用量数据，就无法指出谁会被驱逐。</translation></message>
<message><source>{} is {}</source><translation>{} 为 {}</translation></message>
<message><source>{} is {} a pod against a target of {}</source><translation>{} 为每个 Pod {}，目标为 {}</translation></message>
<message><source>{} is {} against a target of {}{}</source><translation>{0} 为 {1}，目标为{3} {2}</translation></message>
<message><source>{} is {}% of requests against a target of {}%</source><translation>{} 为请求的 {}%，目标为 {}%</translation></message>
<message><source>{} is {}, {}above its activation threshold of {}</source><translation>{} 为 {}，{}高于激活阈值 {}</translation></message>
<message><source>{} is {}.</source><translation>{} 的状态为 {}。</translation></message>
<message><source>{} is {}{}</source><translation>{} 为 {}{}</translation></message>
<message><source>{} latent risk</source><translation>{} 项潜在风险</translation></message>
<message><source>{} latent risks</source><translation>{} 项潜在风险</translation></message>
<message><source>{} launches no node for {}: {}.</source><translation>{} 不会为 {} 启动节点：{}。</translation></message>
<message><source>{} like {} ({}{} cpu, {}){}</source><translation>仿照 {1} 的 {0}（{2}{3} cpu、{4}）{5}</translation></message>
<message><source>{} loses the emptyDir data of {}.</source><translation>{} 丢失 {} 的 emptyDir 数据。</translation></message>
<message><source>{} loses what it keeps in the hostPath {} on the old nodes.</source><translation>{} 将丢失其保存在旧节点 hostPath {} 中的数据。</translation></message>
<message><source>{} loses {} to preemption.</source><translation>{} 有 {} 被抢占。</translation></message>
<message><source>{} makes no pod now, and its next would not run. {}</source><translation>{} 目前不创建 Pod，而它的下一个 Pod 将无法运行。{}</translation></message>
<message><source>{} more</source><translation>另外 {} 个</translation></message>
<message><source>{} more workloads may have no room to surge; only {} rollouts were tried.</source><translation>另有 {} 个工作负载可能没有空间容纳超额 Pod；只尝试了 {} 次滚动更新。</translation></message>
<message><source>{} must be a duration such as 90s, 30m or 2h</source><translation>{} 必须是时长，例如 90s、30m 或 2h</translation></message>
<message><source>{} must be one step</source><translation>{} 必须是单个步骤</translation></message>
<message><source>{} must be {}</source><translation>{} 必须是{}</translation></message>
<message><source>{} must be {}, not "{}"</source><translation>{} 必须是{}，而不是“{}”</translation></message>
<message><source>{} must keep {}, and falls to {}.</source><translation>{} 必须保持 {}，却降到了 {} 个。</translation></message>
<message><source>{} must keep {}, and has only {} to begin with.</source><translation>{} 必须保持 {}，而一开始就只有 {} 个。</translation></message>
<message><source>{} namespace</source><translation>{} 个命名空间</translation></message>
<message><source>{} namespaces</source><translation>{} 个命名空间</translation></message>
<message><source>{} needs a replica count, and {}</source><translation>{} 需要副本数，而{}</translation></message>
<message><source>{} needs a shell, and nothing is ever run here. Write the step out in full.</source><translation>{} 需要 shell，而此处从不执行任何命令。请完整写出该步骤。</translation></message>
<message><source>{} needs {} and has {}</source><translation>{} 需要 {}，现有 {} 个</translation></message>
<message><source>{} needs {}, and the node has {}</source><translation>{} 需要 {}，而节点的情况是 {}</translation></message>
<message><source>{} never joins, as {} was closed or its name taken meanwhile</source><translation>{} 始终未能加入，因为期间 {} 已关闭或其名称已被占用</translation></message>
<message><source>{} new node</source><translation>{} 个新节点</translation></message>
<message><source>{} new nodes</source><translation>{} 个新节点</translation></message>
<message><source>{} no longer exists.</source><translation>{} 已不存在。</translation></message>
<message><source>{} node</source><translation>{} 个节点</translation></message>
<message><source>{} nodes</source><translation>{} 个节点</translation></message>
<message><source>{} nodes are</source><translation>有 {} 个节点</translation></message>
<message><source>{} object</source><translation>{} 个对象</translation></message>
<message><source>{} objects</source><translation>{} 个对象</translation></message>
<message><source>{} of overhead (RuntimeClass {})</source><translation>开销 {}（RuntimeClass {}）</translation></message>
<message><source>{} of {}</source><translation>{1} 的 {0}</translation></message>
<message><source>{} of {} cannot be {} without harm: {}.</source><translation>{1}中有 {0} 个一旦{2}就会造成损害：{3}。</translation></message>
<message><source>{} of {} leaves none to spare</source><translation>共 {1}，{0} 没有留出余量</translation></message>
<message><source>{} of {} volumes</source><translation>已挂接 {}/{} 个卷</translation></message>
<message><source>{} other blocker</source><translation>{} 个其他阻碍</translation></message>
<message><source>{} other blockers</source><translation>{} 个其他阻碍</translation></message>
<message><source>{} other node</source><translation>另有 {} 个节点</translation></message>
<message><source>{} other nodes</source><translation>另有 {} 个节点</translation></message>
<message><source>{} other nodes are ahead of it</source><translation>另有 {} 个节点排在它前面</translation></message>
<message><source>{} other pod</source><translation>{} 个其他 Pod</translation></message>
<message><source>{} other pods</source><translation>{} 个其他 Pod</translation></message>
<message><source>{} outside {}</source><translation>在 {1} 之外 {0}</translation></message>
<message><source>{} pod</source><translation>{} 个 Pod</translation></message>
<message><source>{} pods</source><translation>{} 个 Pod</translation></message>
<message><source>{} pods are</source><translation>有 {} 个 Pod</translation></message>
<message><source>{} pods stay</source><translation>仍有 {} 个 Pod</translation></message>
<message><source>{} pods stay Pending, but {} {} unsafe.</source><translation>{} Pod 处于 Pending，但 {} {}不安全。</translation></message>
<message><source>{} protects nothing: no pod or workload in its namespace matches its selector ({}).</source><translation>{} 没有保护任何对象：其命名空间中没有 Pod 或工作负载匹配它的选择算符（{}）。</translation></message>
<message><source>{} records changes to pods or nodes that it does not hold: record with --snapshot.</source><translation>{} 记录了它并不包含的 Pod 或节点的变更：请加上 --snapshot 录制。</translation></message>
<message><source>{} recreates pods below its partition from an older template, which is not in the input.</source><translation>{} 会用旧模板重建 partition 以下的 Pod，而该模板不在输入中。</translation></message>
<message><source>{} regression</source><translation>{} 处退化</translation></message>
<message><source>{} regressions</source><translation>{} 处退化</translation></message>
<message><source>{} replicas is past the limit of {} that can be simulated</source><translation>{} 个副本超出了可模拟的上限 {}</translation></message>
<message><source>{} requests no {}, and the target is {}</source><translation>{} 没有请求 {}，而目标值是 {}</translation></message>
<message><source>{} requests {} of {}, {} bound of {}, and the target is {}</source><translation>{} 请求了 {} 的 {}，{}限 {}，而目标值是 {}</translation></message>
<message><source>{} restart</source><translation>{} 次重启</translation></message>
<message><source>{} restarts</source><translation>{} 次重启</translation></message>
<message><source>{} running pod</source><translation>{} 个运行中的 Pod</translation></message>
<message><source>{} running pods</source><translation>{} 个运行中的 Pod</translation></message>
<message><source>{} runs on {} before, and is meant for only {} after.</source><translation>{} 之前运行在 {}上，之后只适用于 {} 个。</translation></message>
<message><source>{} runs on {}, but could not be scheduled again, there or elsewhere. {}</source><translation>{} 运行在 {} 上，但已无法再次调度到该节点或别处。{}</translation></message>
<message><source>{} runs, but a lost pod could not be created again: {}.</source><translation>{} 正在运行，但 Pod 一旦丢失就无法重建：{}。</translation></message>
<message><source>{} sends it to {}, which still counts although it cannot go there ({}{}).</source><translation>{}要求它去 {}；它虽然去不了那里，该域却仍被计入（{}{}）。</translation></message>
<message><source>{} sent an answer of more than {} MiB</source><translation>{} 发来的应答超过 {} MiB</translation></message>
<message><source>{} stays Terminating on the unreachable node {}, and is not replaced until it is gone.</source><translation>{} 在不可达的节点 {} 上一直处于 Terminating，在它消失之前不会被替换。</translation></message>
<message><source>{} stays until its finalizer is removed</source><translation>{} 会一直保留到它的 finalizer 被移除</translation></message>
<message><source>{} steps that failed now finish.</source><translation>原先失败的 {} 个步骤现在得以完成。</translation></message>
<message><source>{} still has pods other than those of DaemonSets.</source><translation>{} 上仍有不属于 DaemonSet 的 Pod。</translation></message>
<message><source>{} takes a count or a percentage, not "{}"</source><translation>{} 接受数量或百分比，而不是“{}”</translation></message>
<message><source>{} takes a number from 0 to 100</source><translation>{} 接受 0 到 100 之间的数</translation></message>
<message><source>{} takes its objects from files: {} -f FILE</source><translation>{} 从文件中读取对象：{} -f FILE</translation></message>
<message><source>{} thing</source><translation>{} 个方面</translation></message>
<message><source>{} things</source><translation>{} 个方面</translation></message>
<message><source>{} to {}</source><translation>{} → {}</translation></message>
<message><source>{} to {}: {}</source><translation>{} → {}：{}</translation></message>
<message><source>{} type</source><translation>{} 种机型</translation></message>
<message><source>{} types</source><translation>{} 种机型</translation></message>
<message><source>{} uncordoned</source><translation>已解除 {}的封锁</translation></message>
<message><source>{} value</source><translation>{} 个值</translation></message>
<message><source>{} values</source><translation>{} 个值</translation></message>
<message><source>{} wants {} more pods, which is past the limits of {} replicas and {} pods in a run.</source><translation>{} 还需要 {} 个 Pod，超出了单次模拟 {} 个副本、{} 个 Pod 的上限。</translation></message>
<message><source>{} warning</source><translation>{} 条警告</translation></message>
<message><source>{} warnings</source><translation>{} 条警告</translation></message>
<message><source>{} was not Ready{}, and the new pods of {} are only assumed to start.</source><translation>{} 原本就未就绪{}，{} 的新 Pod 能够启动只是假定。</translation></message>
<message><source>{} wave</source><translation>{} 批</translation></message>
<message><source>{} waves</source><translation>{} 批</translation></message>
<message><source>{} were launched for it, and the scheduler put it on none</source><translation>已为它启动 {}，但调度器都没有把它放上去</translation></message>
<message><source>{} workload</source><translation>{} 个工作负载</translation></message>
<message><source>{} workloads</source><translation>{} 个工作负载</translation></message>
<message><source>{} workloads do</source><translation>{} 个工作负载</translation></message>
<message><source>{} would take {} to {} replicas, which cannot be simulated: {}.</source><translation>{} 会把 {} 调整到 {} 个副本，但这无法模拟：{}。</translation></message>
<message><source>{} zone</source><translation>{} 个可用区</translation></message>
<message><source>{} zones</source><translation>{} 个可用区</translation></message>
<message><source>{} {}</source><translation>{1} {0} 个</translation></message>
<message><source>{} {} ends {} an hour cheaper ({:.0f}%){}.</source><translation>{}{} 最终每小时便宜 {}（{:.0f}%）{}。</translation></message>
<message><source>{} {} has anti-affinity to pods with {}</source><translation>{1}的 {0} 对带有 {2} 的 Pod 有反亲和性</translation></message>
<message><source>{} {} holds {} matching pods and {} holds {}, with a maxSkew of {}</source><translation>{} {} 有 {} 个匹配的 Pod，{} 有 {} 个，而 maxSkew 为 {}</translation></message>
<message><source>{} {} in the cluster, and switched off here; --with {} simulates {}.</source><translation>集群中有 {0}{1:.0}，但此处已关闭；使用 --with {2} 即可模拟{3:.0}。</translation></message>
<message><source>{} {} node{}</source><translation>{0} 个 {1} 节点{2:.0}</translation></message>
<message><source>{} {} on {}{}</source><translation>{0} 能放到{1:.0}{2}上{3}</translation></message>
<message><source>{} {} replaced</source><translation>替换 {0}{1:.0}</translation></message>
<message><source>{} {} {}.</source><translation>{0}{1:.0}{2}。</translation></message>
<message><source>{} {}: the nodes have no "{}" to drop.{}</source><translation>{} {}：节点上没有可去掉的“{}”。{}</translation></message>
<message><source>{} {}: {}</source><translation>{} {}：{}</translation></message>
<message><source>{}, and a spot replacement needs {} cheaper types to choose from, where there are {}</source><translation>{}，而 Spot 替换需要 {} 种更便宜的机型可供选择，目前只有 {} 种</translation></message>
<message><source>{}, and its replacement would be of the same type</source><translation>{}，而替代它的节点会是同一机型</translation></message>
<message><source>{}, and its {} elsewhere</source><translation>{}，且它的 {}别处</translation></message>
<message><source>{}, and spot is replaced by spot only with spot-to-spot on</source><translation>{}，而只有开启 spot-to-spot 才会用 Spot 替换 Spot</translation></message>
<message><source>{}, and the cheapest new one, {} at {}, saves nothing on its {}</source><translation>{}，而最便宜的新节点 {}（{}）并不比它的 {} 更省</translation></message>
<message><source>{}, and the cooldown of {} is over</source><translation>{}，且 {} 的冷却期已过</translation></message>
<message><source>{}, and the instance table lacks the prices to weigh a replacement</source><translation>{}，而实例表缺少评估替换所需的价格</translation></message>
<message><source>{}, and the threshold is {:.0f}%</source><translation>{}，而阈值是 {:.0f}%</translation></message>
<message><source>{}, and {}</source><translation>{}，而{}</translation></message>
<message><source>{}, the upgrade is left with {}.</source><translation>{}，升级还剩 {}。</translation></message>
<message><source>{}, the whole upgrade meets no blocker.</source><translation>{}，整个升级不再遇到阻碍。</translation></message>
<message><source>{}, while {}</source><translation>{}，而 {}</translation></message>
<message><source>{}.</source><translation>{}。</translation></message>
<message><source>{}/{}/{} is not in the input, so whether it replaces its pods is unknown.</source><translation>{}/{}/{} 不在输入中，因此无法得知它是否会补上它的 Pod。</translation></message>
<message><source>{}: </source><translation>{}：</translation></message>
<message><source>{}: "kind" appears twice, and only the last of each field is read; if these are two objects, put a line with --- between them</source><translation>{}："kind" 出现了两次，每个字段只读取最后一个；若这是两个对象，请在它们之间加一行 ---</translation></message>
<message><source>{}: a lesson may hold {} MiB at most</source><translation>{}：课程文件最大为 {} MiB</translation></message>
<message><source>{}: a scenario may hold {} MiB at most</source><translation>{}：场景文件最大为 {} MiB</translation></message>
<message><source>{}: archives and compression are nested more than {} deep</source><translation>{}：归档和压缩的嵌套超过 {} 层</translation></message>
<message><source>{}: cannot save it: {}</source><translation>{}：无法保存：{}</translation></message>
<message><source>{}: expected one line, with a token</source><translation>{}：应只有一行，内容为令牌</translation></message>
<message><source>{}: it holds NUL bytes, so it is binary, or UTF-16 without a byte order mark</source><translation>{}：其中含有 NUL 字节，应是二进制文件，或没有字节顺序标记的 UTF-16</translation></message>
<message><source>{}: it holds no list or object</source><translation>{}：其中没有列表或对象</translation></message>
<message><source>{}: it is a folder, not a file</source><translation>{}：这是文件夹，不是文件</translation></message>
<message><source>{}: it is empty</source><translation>{}：内容为空</translation></message>
<message><source>{}: it is not a scenario, which is JSON that holds "format": "{}"</source><translation>{}：这不是场景文件，场景文件应是含有 "format": "{}" 的 JSON</translation></message>
<message><source>{}: no Kubernetes objects found, only an error: {}</source><translation>{}：没有找到 Kubernetes 对象，只有一条错误：{}</translation></message>
<message><source>{}: no Kubernetes objects found: expected YAML or JSON with apiVersion and kind, as `kubectl get -o yaml` writes it</source><translation>{}：没有找到 Kubernetes 对象：应是带有 apiVersion 和 kind 的 YAML 或 JSON，如 `kubectl get -o yaml` 的输出</translation></message>
<message><source>{}: passed over {} with no apiVersion and kind</source><translation>{}：已跳过没有 apiVersion 和 kind 的 {}</translation></message>
<message><source>{}: the file is empty</source><translation>{}：文件为空</translation></message>
<message><source>{}: the file {} is empty</source><translation>{}：文件 {} 为空</translation></message>
<message><source>{}: the folder holds no .yaml, .yml or .json file</source><translation>{}：文件夹中没有 .yaml、.yml 或 .json 文件</translation></message>
<message><source>{}: the object has no kind, and neither its list nor its file names one</source><translation>{}：该对象没有 kind，其所在的列表和文件也都没有指明</translation></message>
<message><source>{}: the pod needs {}, and {} of {} is free{}</source><translation>{0}：Pod 需要 {1}，而 {3} 中只有 {2} 空闲{4}</translation></message>
<message><source>{}: the step does not hold the file {}</source><translation>{}：该步骤没有包含文件 {}</translation></message>
<message><source>{}: use {}</source><translation>{}：请使用 {}</translation></message>
<message><source>{}: {} is not valid: {}</source><translation>{}：{} 无效：{}</translation></message>
<message><source>{}: {} of {} leaves none to spare</source><translation>{0}：共 {2} 个，{1} 没有留出余量</translation></message>
<message><source>{}: {}: choose one with --context, {}</source><translation>{}：{}：请用 --context 选择，{}</translation></message>
<message><source>{}: {}{}</source><translation>{}：{}{}</translation></message>
<message><source>{}:1: a comment starts with #, and JSON has none</source><translation>{}:1：注释以 # 开头，而 JSON 没有注释</translation></message>
<message><source>{}:1: it is not a lesson, whose first YAML document holds "format: {}"</source><translation>{}:1：这不是课程文件，课程的第一个 YAML 文档应含有“format: {}”</translation></message>
<message><source>{}:1: this is not a kubeconfig, which has clusters, users and contexts</source><translation>{}:1：这不是 kubeconfig，kubeconfig 应含有 clusters、users 和 contexts</translation></message>
<message><source>{}:{}: passed over text above the data: {}</source><translation>{}:{}：已跳过数据之前的文本：{}</translation></message>
<message><source>{}:{}: the lesson has no cluster. Its manifests follow a line of ---</source><translation>{}:{}：该课程没有集群。集群的清单应写在一行 --- 之后</translation></message>
<message><source>{}:{}: the lesson's cluster has no Node</source><translation>{}:{}：该课程的集群没有 Node</translation></message>
<message><source>{}:{}: {} has no field {}</source><translation>{}:{}：{} 没有字段 {}</translation></message>
<message><source>{}; later </source><translation>{}；随后</translation></message>
<message><source>{}; the cheapest of NodePool {} that holds {}{}</source><translation>{}；这是 NodePool {} 中能容纳 {} 的最便宜机型{}</translation></message>
<message><source>{}; {}</source><translation>{}；{}</translation></message>
<message><source>{}PDB {} now allows {}</source><translation>{}PDB {} 现在允许 {} 次干扰</translation></message>
<message><source>{}in zone {}</source><translation>可用区 {1} {0}</translation></message>
<message><source>{}needs {}</source><translation>{}需要 {}</translation></message>
<message><source>{}one {}</source><translation>{}一个 {} </translation></message>
<message><source>{}s are missing from the {}: {}.</source><translation>{1} 中缺少 {0}：{2}。</translation></message>
<message><source>{}s could not be read ({}): {}.</source><translation>无法读取 {}（{}）：{}。</translation></message>
<message><source>… and {} more; -o json has them all.</source><translation>……另有 {} 项；-o json 可显示全部。</translation></message>
<message><source>✓ CLEAR</source><translation>✓ 无风险</translation></message>
<message><source>✓ SAFE</source><translation>✓ 安全</translation></message>
<message><source>✗ RISKS</source><translation>✗ 有风险</translation></message>
<message><source>✗ UNSAFE</source><translation>✗ 不安全</translation></message>
</context>
<context><name>window</name>
<message><source> (min)</source><translation>（最少）</translation></message>
<message><source> Listed are those that all the nodes have; the rest stay as they are.</source><translation>这里只列出所有节点共有的项；其余保持不变。</translation></message>
<message><source> away</source><translation>流量</translation></message>
<message><source> by %1</source><translation>（%1）</translation></message>
<message><source>%1&#10;Healthy pods: %2 of %3&#10;Needed: %4&#10;Disruptions allowed: %5</source><translation>%1&#10;健康的 Pod：%2/%3&#10;需要：%4&#10;允许的干扰：%5</translation></message>
<message><source>%1&#10;Ready pods: %2 of %3</source><translation>%1&#10;就绪的 Pod：%2/%3</translation></message>
<message><source>%1 %2. Its weights: %3.</source><translation>%1 %2。权重：%3。</translation></message>
<message><source>%1 (%2)</source><translation>%1（%2）</translation></message>
<message><source>%1 (%L2)</source><translation>%1（%L2）</translation></message>
<message><source>%1 (+%2)</source><translation>%1（+%2）</translation></message>
<message><source>%1 (after "%2")</source><translation>%1（在“%2”之后）</translation></message>
<message><source>%1 (example)</source><translation>%1（示例）</translation></message>
<message><source>%1 (its node)</source><translation>%1（所在节点）</translation></message>
<message><source>%1 (less %2)</source><translation>%1（减去 %2）</translation></message>
<message><source>%1 (lesson)</source><translation>%1（课程）</translation></message>
<message><source>%1 (not in the input)</source><translation>%1（不在输入中）</translation></message>
<message><source>%1 (shifted)</source><translation>%1（已转移）</translation></message>
<message><source>%1 + %2 overhead</source><translation>%1 + 开销 %2</translation></message>
<message><source>%1 Pending</source><translation>%1 个 Pending</translation></message>
<message><source>%1 Ready, budget needs %2</source><translation>%1 个就绪，干扰预算需要 %2 个</translation></message>
<message><source>%1 Ready, no budget</source><translation>%1 个就绪，无干扰预算</translation></message>
<message><source>%1 The label is missing on %2.</source><translation>%1 有 %2缺少该标签。</translation></message>
<message><source>%1 allowed</source><translation>允许 %1</translation></message>
<message><source>%1 and %2 more</source><translation>%1 及另外 %2 个</translation></message>
<message><source>%1 arrived</source><translation>迁入 %1</translation></message>
<message><source>%1 checks agree</source><translation>%1 项核对一致</translation></message>
<message><source>%1 could not be read</source><translation>无法读取 %1</translation></message>
<message><source>%1 could not be read: %2</source><translation>无法读取 %1：%2</translation></message>
<message><source>%1 cpu</source><translation>%1 cpu</translation></message>
<message><source>%1 domains</source><translation>%1 个拓扑域</translation></message>
<message><source>%1 exists already.</source><translation>%1 已存在。</translation></message>
<message><source>%1 expected − %2 = %3</source><translation>预期 %1 − %2 = %3</translation></message>
<message><source>%1 for %2</source><translation>%1，持续 %2</translation></message>
<message><source>%1 free</source><translation>空闲 %1</translation></message>
<message><source>%1 gone</source><translation>迁出 %1</translation></message>
<message><source>%1 has changes that you have not saved.</source><translation>%1 有尚未保存的修改。</translation></message>
<message><source>%1 has the highest total, %2, and wins.</source><translation>%1 的总分 %2 最高，胜出。</translation></message>
<message><source>%1 healthy during the steps</source><translation>步骤期间 %1 个健康</translation></message>
<message><source>%1 healthy − %2 needed = %3</source><translation>健康 %1 − 需要 %2 = %3</translation></message>
<message><source>%1 hours old</source><translation>%1 小时前</translation></message>
<message><source>%1 in %2</source><translation>%2 中的 %1</translation></message>
<message><source>%1 is gone</source><translation>%1 已不存在</translation></message>
<message><source>%1 is listed twice.</source><translation>%1 出现了两次。</translation></message>
<message><source>%1 is not in this cluster</source><translation>%1 不在此集群中</translation></message>
<message><source>%1 may be evicted now.</source><translation>现在可以驱逐 %1。</translation></message>
<message><source>%1 min old</source><translation>%1 分钟前</translation></message>
<message><source>%1 more fixes</source><translation>另外 %1 个修复方案</translation></message>
<message><source>%1 no longer exists.</source><translation>%1 已不存在。</translation></message>
<message><source>%1 nodes</source><translation>%1 个节点</translation></message>
<message><source>%1 not evicted</source><translation>未驱逐 %1</translation></message>
<message><source>%1 of %2</source><translation>%1/%2</translation></message>
<message><source>%1 of %2 checks differ</source><translation>%2 项核对中有 %1 项不一致</translation></message>
<message><source>%1 of %2 ready</source><translation>%1/%2 就绪</translation></message>
<message><source>%1 of %2 solved</source><translation>已完成 %1/%2</translation></message>
<message><source>%1 of %2, rounded up</source><translation>%2 的 %1，向上取整</translation></message>
<message><source>%1 of them</source><translation>其中 %1 个</translation></message>
<message><source>%1 old</source><translation>%1 前</translation></message>
<message><source>%1 over</source><translation>超出 %1</translation></message>
<message><source>%1 pods</source><translation>%1 个 Pod</translation></message>
<message><source>%1 points</source><translation>%1 分</translation></message>
<message><source>%1 risks</source><translation>%1 项风险</translation></message>
<message><source>%1 rules</source><translation>%1 条规则</translation></message>
<message><source>%1 score</source><translation>%1得分</translation></message>
<message><source>%1 selected</source><translation>已选择 %1</translation></message>
<message><source>%1 set for the whole pod</source><translation>为整个 Pod 设置的 %1</translation></message>
<message><source>%1 softly</source><translation>%1（软性）</translation></message>
<message><source>%1 stale steps are left out.</source><translation>已略去 %1 个失效的步骤。</translation></message>
<message><source>%1 steps</source><translation>%1 个步骤</translation></message>
<message><source>%1 tie at %2, and any of them may be picked. Suppose that it is %3.</source><translation>%1 同为 %2 分，其中任何一个都可能被选中。假设选中的是 %3。</translation></message>
<message><source>%1 upgraded already</source><translation>%1 已升级</translation></message>
<message><source>%1 volumes</source><translation>%1 个卷</translation></message>
<message><source>%1 waiting pods are tried before it.</source><translation>有 %1 个等待中的 Pod 排在它前面。</translation></message>
<message><source>%1 wants one more</source><translation>%1 还需要一个</translation></message>
<message><source>%1 warnings</source><translation>%1 条警告</translation></message>
<message><source>%1 waves</source><translation>%1 批</translation></message>
<message><source>%1 while an init container runs (later only %2)</source><translation>Init 容器运行期间 %1（之后只需 %2）</translation></message>
<message><source>%1%</source><translation>%1%</translation></message>
<message><source>%1% of %2 %3</source><translation>%2 %3 的 %1%</translation></message>
<message><source>%1% of GPUs</source><translation>GPU 的 %1%</translation></message>
<message><source>%1, by priority alone; a pod that uses more than it requests goes sooner</source><translation>%1（仅按优先级；用量超过请求的 Pod 会更早被驱逐）</translation></message>
<message><source>%1.</source><translation>%1。</translation></message>
<message><source>%1/%2 · %3 allowed</source><translation>%1/%2 · 允许 %3</translation></message>
<message><source>%1/h</source><translation>%1/小时</translation></message>
<message><source>%1: %2</source><translation>%1：%2</translation></message>
<message><source>%1: at least %2 available, of pods with %3</source><translation>%1：带有 %3 的 Pod 中至少 %2 可用</translation></message>
<message><source>%1: at most %2 unavailable, of pods with %3</source><translation>%1：带有 %3 的 Pod 中至多 %2 不可用</translation></message>
<message><source>%1: cannot be written</source><translation>%1：无法写入</translation></message>
<message><source>%1: requests %2; limits %3</source><translation>%1：请求 %2；限制 %3</translation></message>
<message><source>%1…</source><translation>%1…</translation></message>
<message><source>%L1 days old</source><translation>%L1 天前</translation></message>
<message><source>%L1 warnings, such as: %2</source><translation>%L1 条警告，例如：%2</translation></message>
<message><source>&amp;About kubewhatif</source><translation>关于 kubewhatif(&amp;A)</translation></message>
<message><source>&amp;Add a node…</source><translation>添加节点(&amp;A)…</translation></message>
<message><source>&amp;Allocatable</source><translation>可分配资源(&amp;A)</translation></message>
<message><source>&amp;Analyse</source><translation>分析(&amp;A)</translation></message>
<message><source>&amp;Assume that the input is complete</source><translation>假定输入是完整的(&amp;A)</translation></message>
<message><source>&amp;Clear the list</source><translation>清空列表(&amp;C)</translation></message>
<message><source>&amp;Clone a node…</source><translation>克隆节点(&amp;C)…</translation></message>
<message><source>&amp;Cluster</source><translation>集群(&amp;C)</translation></message>
<message><source>&amp;Colour by</source><translation>着色依据(&amp;C)</translation></message>
<message><source>&amp;Connect…</source><translation>连接(&amp;C)…</translation></message>
<message><source>&amp;Copies of</source><translation>复制自(&amp;C)</translation></message>
<message><source>&amp;Copy</source><translation>复制(&amp;C)</translation></message>
<message><source>&amp;Copy as Markdown</source><translation>复制为 Markdown(&amp;C)</translation></message>
<message><source>&amp;Copy as kubectl</source><translation>复制为 kubectl 命令(&amp;C)</translation></message>
<message><source>&amp;Cordon</source><translation>封锁(&amp;C)</translation></message>
<message><source>&amp;Dark</source><translation>深色(&amp;D)</translation></message>
<message><source>&amp;Delete</source><translation>删除(&amp;D)</translation></message>
<message><source>&amp;Discard</source><translation>放弃(&amp;D)</translation></message>
<message><source>&amp;Drain</source><translation>腾空(&amp;D)</translation></message>
<message><source>&amp;Drain each node</source><translation>逐个腾空节点(&amp;D)</translation></message>
<message><source>&amp;Drain flags</source><translation>腾空参数(&amp;D)</translation></message>
<message><source>&amp;Edit</source><translation>编辑(&amp;E)</translation></message>
<message><source>&amp;Edit	F2</source><translation>编辑(&amp;E)	F2</translation></message>
<message><source>&amp;Export</source><translation>导出(&amp;E)</translation></message>
<message><source>&amp;File</source><translation>文件(&amp;F)</translation></message>
<message><source>&amp;Help</source><translation>帮助(&amp;H)</translation></message>
<message><source>&amp;Keep the steps</source><translation>保留步骤(&amp;K)</translation></message>
<message><source>&amp;Keyboard shortcuts</source><translation>键盘快捷键(&amp;K)</translation></message>
<message><source>&amp;Labels</source><translation>标签(&amp;L)</translation></message>
<message><source>&amp;Labels…</source><translation>标签(&amp;L)…</translation></message>
<message><source>&amp;Language</source><translation>语言/&amp;Language</translation></message>
<message><source>&amp;Large text</source><translation>大字体(&amp;L)</translation></message>
<message><source>&amp;Map, nodes or pods</source><translation>切换集群图、节点、Pod(&amp;M)</translation></message>
<message><source>&amp;Namespace</source><translation>命名空间(&amp;N)</translation></message>
<message><source>&amp;Next pane</source><translation>下一个窗格(&amp;N)</translation></message>
<message><source>&amp;Notes on the input</source><translation>输入的备注(&amp;N)</translation></message>
<message><source>&amp;Open…</source><translation>打开(&amp;O)…</translation></message>
<message><source>&amp;Order</source><translation>顺序(&amp;O)</translation></message>
<message><source>&amp;Pause live updates</source><translation>暂停实时更新(&amp;P)</translation></message>
<message><source>&amp;Pool</source><translation>节点池(&amp;P)</translation></message>
<message><source>&amp;Quit</source><translation>退出(&amp;Q)</translation></message>
<message><source>&amp;Recover</source><translation>恢复(&amp;R)</translation></message>
<message><source>&amp;Redo</source><translation>重做(&amp;R)</translation></message>
<message><source>&amp;Reload</source><translation>重新加载(&amp;R)</translation></message>
<message><source>&amp;Remove	Delete</source><translation>移除(&amp;R)	Delete</translation></message>
<message><source>&amp;Report…</source><translation>报告(&amp;R)…</translation></message>
<message><source>&amp;Reset the panes</source><translation>重置窗格(&amp;R)</translation></message>
<message><source>&amp;Restart %1</source><translation>重启 %1(&amp;R)</translation></message>
<message><source>&amp;Save</source><translation>保存(&amp;S)</translation></message>
<message><source>&amp;Save as Markdown…</source><translation>另存为 Markdown(&amp;S)…</translation></message>
<message><source>&amp;Save first…</source><translation>先保存(&amp;S)…</translation></message>
<message><source>&amp;Save scenario</source><translation>保存场景(&amp;S)</translation></message>
<message><source>&amp;Save…</source><translation>保存(&amp;S)…</translation></message>
<message><source>&amp;Search</source><translation>搜索(&amp;S)</translation></message>
<message><source>&amp;Shift away from the zone</source><translation>将流量移出该可用区(&amp;S)</translation></message>
<message><source>&amp;Strict: any outage or lost data is unsafe</source><translation>严格模式：任何中断或数据丢失都算不安全(&amp;S)</translation></message>
<message><source>&amp;Surge</source><translation>超额节点(&amp;S)</translation></message>
<message><source>&amp;Switch off	Space</source><translation>停用(&amp;S)	Space</translation></message>
<message><source>&amp;Switch on	Space</source><translation>启用(&amp;S)	Space</translation></message>
<message><source>&amp;Switches and settings</source><translation>开关与设置(&amp;S)</translation></message>
<message><source>&amp;System</source><translation>跟随系统(&amp;S)</translation></message>
<message><source>&amp;Taints</source><translation>污点(&amp;T)</translation></message>
<message><source>&amp;Taints…</source><translation>污点(&amp;T)…</translation></message>
<message><source>&amp;Type a step</source><translation>输入步骤(&amp;T)</translation></message>
<message><source>&amp;Uncordon</source><translation>解除封锁(&amp;U)</translation></message>
<message><source>&amp;Undo</source><translation>撤销(&amp;U)</translation></message>
<message><source>&amp;View</source><translation>视图(&amp;V)</translation></message>
<message><source>&amp;Welcome page</source><translation>欢迎页(&amp;W)</translation></message>
<message><source>&amp;Whole cluster</source><translation>整个集群(&amp;W)</translation></message>
<message><source>&amp;Zone</source><translation>可用区(&amp;Z)</translation></message>
<message><source>&amp;Zones</source><translation>可用区(&amp;Z)</translation></message>
<message><source>+ Add</source><translation>+ 添加</translation></message>
<message><source>+, -, 0</source><translation>+、-、0</translation></message>
<message><source>, any effect</source><translation>，任意效果</translation></message>
<message><source>, the best</source><translation>，最高</translation></message>
<message><source>1  Predict</source><translation>1  预测</translation></message>
<message><source>1 check agrees</source><translation>1 项核对一致</translation></message>
<message><source>1 domain</source><translation>1 个拓扑域</translation></message>
<message><source>1 more fix</source><translation>另外 1 个修复方案</translation></message>
<message><source>1 node</source><translation>1 个节点</translation></message>
<message><source>1 pod</source><translation>1 个 Pod</translation></message>
<message><source>1 risk</source><translation>1 项风险</translation></message>
<message><source>1 rule</source><translation>1 条规则</translation></message>
<message><source>1 stale step is left out.</source><translation>已略去 1 个失效的步骤。</translation></message>
<message><source>1 step</source><translation>1 个步骤</translation></message>
<message><source>1 volume</source><translation>1 个卷</translation></message>
<message><source>1 waiting pod is tried before it.</source><translation>有 1 个等待中的 Pod 排在它前面。</translation></message>
<message><source>1 warning</source><translation>1 条警告</translation></message>
<message><source>1 wave</source><translation>1 批</translation></message>
<message><source>1, or 25%</source><translation>1 或 25%</translation></message>
<message><source>2  Solve</source><translation>2  解决</translation></message>
<message><source>25% requested</source><translation>已请求 25%</translation></message>
<message><source>70% requested</source><translation>已请求 70%</translation></message>
<message><source>: </source><translation>：</translation></message>
<message><source>; </source><translation>；</translation></message>
<message><source>? %1 kinds forbidden</source><translation>? %1 个类别无权读取</translation></message>
<message><source>? %1 kinds missing</source><translation>? 缺少 %1 个类别</translation></message>
<message><source>? 1 kind forbidden</source><translation>? 1 个类别无权读取</translation></message>
<message><source>? 1 kind missing</source><translation>? 缺少 1 个类别</translation></message>
<message><source>? Not certain: %1</source><translation>? 不确定：%1</translation></message>
<message><source>? Unknown.</source><translation>? 未知。</translation></message>
<message><source>? assumed complete</source><translation>? 假定完整</translation></message>
<message><source>A %1 has no field %2.</source><translation>%1 没有字段 %2。</translation></message>
<message><source>A condition of %1</source><translation>%1 的状况</translation></message>
<message><source>A cordoned node takes no new pod.</source><translation>已封锁的节点不接收新 Pod。</translation></message>
<message><source>A disruption budget holds back drains and other evictions. It does not hold back a rollout, a scale-down or a failure.</source><translation>干扰预算能阻止腾空及其他驱逐，但不能阻止滚动更新、缩容或故障。</translation></message>
<message><source>A drain cordons, and then evicts each pod as fast as the budgets allow.</source><translation>腾空会先封锁节点，再在干扰预算允许的范围内尽快驱逐每个 Pod。</translation></message>
<message><source>A drain may evict %1 now, and must then wait for a replacement to be Ready.</source><translation>腾空时现在可以驱逐 %1，之后必须等待替代的 Pod 就绪。</translation></message>
<message><source>A drain must wait until %1 are Ready.</source><translation>腾空必须等到 %1 就绪。</translation></message>
<message><source>A dump, manifests, a support bundle or a saved scenario. You can also drop a file, a folder or an archive on this window.</source><translation>转储、清单、支持包或已保存的场景。也可以把文件、文件夹或归档拖放到此窗口。</translation></message>
<message><source>A label selector for the nodes to drain or fail. Return runs it.</source><translation>用标签选择算符指定要腾空或使其故障的节点。按回车运行。</translation></message>
<message><source>A new class…</source><translation>新建优先级类…</translation></message>
<message><source>A node must meet every condition of any one required term. Each preferred term that it meets adds to its score.</source><translation>节点必须满足任意一个硬性条件组中的全部条件。每满足一个偏好条件组，节点的得分就会增加。</translation></message>
<message><source>A node of any size. It starts with the labels that every node has.</source><translation>任意规格的节点。它起初带有所有节点共有的标签。</translation></message>
<message><source>A patch cannot change %1.</source><translation>补丁不能修改 %1。</translation></message>
<message><source>A plugin could hold the pod here, as gang scheduling does until its whole group has room. The default profile has none that does.</source><translation>插件可以在此暂留 Pod，例如成组调度会一直等到整组都有空间。默认配置方案中没有这样的插件。</translation></message>
<message><source>A pod cannot be changed so, so this deletes %1 and creates it anew.</source><translation>Pod 不能这样修改，因此会删除 %1 并重新创建。</translation></message>
<message><source>A pod that fits nowhere does not hold up those behind it.</source><translation>无处可放的 Pod 不会挡住排在后面的 Pod。</translation></message>
<message><source>A pod that fits nowhere may preempt pods of a lower priority.</source><translation>无处可放的 Pod 可以抢占优先级更低的 Pod。</translation></message>
<message><source>A pod that names a node can go nowhere else.</source><translation>指定了节点的 Pod 不能去别处。</translation></message>
<message><source>A rendered file, or a folder</source><translation>渲染后的文件或文件夹</translation></message>
<message><source>A taint repels every pod that does not tolerate it.</source><translation>污点会排斥所有不容忍它的 Pod。</translation></message>
<message><source>A toleration lets the pod onto nodes with a matching taint. It does not draw the pod there.</source><translation>容忍度允许 Pod 调度到带有匹配污点的节点上，但不会把 Pod 吸引过去。</translation></message>
<message><source>A volume for one user only must not be in use.</source><translation>只允许单个使用者的卷不能已被占用。</translation></message>
<message><source>A window ended before its steps were saved. They were last changed on %1.</source><translation>有窗口在保存步骤之前就结束了。这些步骤最后修改于 %1。</translation></message>
<message><source>A&amp;dd-ons</source><translation>附加组件(&amp;D)</translation></message>
<message><source>About</source><translation>约需</translation></message>
<message><source>About the input</source><translation>关于输入</translation></message>
<message><source>Add %1 nodes</source><translation>添加 %1 个节点</translation></message>
<message><source>Add &amp;traffic…</source><translation>添加流量(&amp;T)…</translation></message>
<message><source>Add 1 node</source><translation>添加 1 个节点</translation></message>
<message><source>Add a condition</source><translation>添加条件</translation></message>
<message><source>Add a constraint</source><translation>添加约束</translation></message>
<message><source>Add a label</source><translation>添加标签</translation></message>
<message><source>Add a node</source><translation>添加节点</translation></message>
<message><source>Add a resource</source><translation>添加资源</translation></message>
<message><source>Add a step, and watch here what happens.</source><translation>添加一个步骤，就能在这里看到经过。</translation></message>
<message><source>Add a taint</source><translation>添加污点</translation></message>
<message><source>Add a term</source><translation>添加条件组</translation></message>
<message><source>Add a toleration</source><translation>添加容忍度</translation></message>
<message><source>Add it to the steps. No real cluster is touched.</source><translation>将它加入步骤。不会触及真实集群。</translation></message>
<message><source>Add nodes like: any</source><translation>新增节点仿照：任意</translation></message>
<message><source>Add step</source><translation>添加步骤</translation></message>
<message><source>Add to the selection</source><translation>加入选择</translation></message>
<message><source>Add traffic</source><translation>添加流量</translation></message>
<message><source>Add traffic…</source><translation>添加流量…</translation></message>
<message><source>Add-ons</source><translation>附加组件</translation></message>
<message><source>Added</source><translation>新增</translation></message>
<message><source>Affinity draws the selected pod to its %1.</source><translation>亲和性把所选 Pod 吸引到它的 %1。</translation></message>
<message><source>After</source><translation>之后</translation></message>
<message><source>All events</source><translation>全部事件</translation></message>
<message><source>All files (*);;Scenarios (*.whatif);;YAML and JSON (*.yaml *.yml *.json)</source><translation>所有文件 (*);;场景 (*.whatif);;YAML 和 JSON (*.yaml *.yml *.json)</translation></message>
<message><source>Allowed</source><translation>允许</translation></message>
<message><source>Also list each pod's Created, Ready and Gone</source><translation>同时列出每个 Pod 的创建、就绪和消失</translation></message>
<message><source>Alt+Up, Alt+Down</source><translation>Alt+↑、Alt+↓</translation></message>
<message><source>Amount</source><translation>数量</translation></message>
<message><source>An autoscaler keeps it between %1 and %2 replicas, and may undo this.</source><translation>自动扩缩器将它保持在 %1 到 %2 个副本之间，可能撤销此修改。</translation></message>
<message><source>An earlier snapshot</source><translation>较早的快照</translation></message>
<message><source>An edit becomes a patch of just what you change. Any status is as it was loaded.</source><translation>编辑会生成只含改动部分的补丁。status 保持加载时的样子。</translation></message>
<message><source>An estimate, from the start of the first step</source><translation>估计值，从第一个步骤开始计时</translation></message>
<message><source>And %1 more, in the script.</source><translation>另有 %1 条，见脚本。</translation></message>
<message><source>And %L1 more.</source><translation>另有 %L1 个。</translation></message>
<message><source>And in</source><translation>以及</translation></message>
<message><source>Annotations</source><translation>注解</translation></message>
<message><source>Another</source><translation>再加一个</translation></message>
<message><source>Anti-affinity keeps the selected pod out of its %1.</source><translation>反亲和性禁止所选 Pod 进入它的 %1。</translation></message>
<message><source>Anti-affinity steers the selected pod away from its %1.</source><translation>反亲和性使所选 Pod 尽量避开它的 %1。</translation></message>
<message><source>Arrows</source><translation>方向键</translation></message>
<message><source>As pods whose</source><translation>目标 Pod</translation></message>
<message><source>As the kubelet or an agent would report it. Readiness rules and Kubernetes' own taints follow.</source><translation>如同由 kubelet 或代理程序报告。就绪规则和 Kubernetes 自身的污点会随之变化。</translation></message>
<message><source>As the s&amp;ystem</source><translation>跟随系统(&amp;Y)</translation></message>
<message><source>Asking the scheduler…</source><translation>正在询问调度器…</translation></message>
<message><source>Assume that the input is complete: the cluster has none of a kind that it lacks</source><translation>假定输入是完整的：输入中缺少的类别，集群中也没有</translation></message>
<message><source>Assumed</source><translation>假设</translation></message>
<message><source>Autoscalers</source><translation>自动扩缩器</translation></message>
<message><source>Autoscalers and more ▾</source><translation>自动扩缩器及更多 ▾</translation></message>
<message><source>Back</source><translation>上一步</translation></message>
<message><source>Back to the map</source><translation>返回集群图</translation></message>
<message><source>Balance</source><translation>均衡</translation></message>
<message><source>Before</source><translation>之前</translation></message>
<message><source>Before step %1.</source><translation>在步骤 %1 之前。</translation></message>
<message><source>Before the first step</source><translation>第一个步骤之前</translation></message>
<message><source>Best nodes</source><translation>最佳节点</translation></message>
<message><source>Blocked in %1 of %2 runs</source><translation>%2 次中 %1 次阻塞</translation></message>
<message><source>Blockers</source><translation>阻碍</translation></message>
<message><source>Blockers that have gone</source><translation>已消除的阻碍</translation></message>
<message><source>Bound</source><translation>界限</translation></message>
<message><source>Browse…</source><translation>浏览…</translation></message>
<message><source>Budget</source><translation>干扰预算</translation></message>
<message><source>Budget %1</source><translation>干扰预算 %1</translation></message>
<message><source>Budgets</source><translation>干扰预算</translation></message>
<message><source>Budgets (not known)</source><translation>干扰预算（未知）</translation></message>
<message><source>Budgets, Services, affinity terms and spread constraints all find pods by their labels.</source><translation>干扰预算、Service、亲和性条件和拓扑分布约束都通过标签来查找 Pod。</translation></message>
<message><source>Built with Qt %1</source><translation>使用 Qt %1 构建</translation></message>
<message><source>By %1</source><translation>按%1</translation></message>
<message><source>By fit</source><translation>按能否容纳</translation></message>
<message><source>By name</source><translation>按名称</translation></message>
<message><source>By name, unless only another order finishes</source><translation>按名称，除非只有其他顺序才能完成</translation></message>
<message><source>By score</source><translation>按得分</translation></message>
<message><source>Bytes</source><translation>字节数</translation></message>
<message><source>Cached images</source><translation>已缓存镜像</translation></message>
<message><source>Cancel</source><translation>取消</translation></message>
<message><source>Change</source><translation>变化</translation></message>
<message><source>Change a &amp;zone</source><translation>修改可用区(&amp;Z)</translation></message>
<message><source>Change step</source><translation>修改步骤</translation></message>
<message><source>Change the &amp;selection</source><translation>修改所选对象(&amp;S)</translation></message>
<message><source>Change the selection</source><translation>修改所选对象</translation></message>
<message><source>Changes</source><translation>变化</translation></message>
<message><source>Changes (%L1)</source><translation>变化（%L1）</translation></message>
<message><source>Change…</source><translation>修改…</translation></message>
<message><source>Checklist</source><translation>检查清单</translation></message>
<message><source>Choose a kubeconfig</source><translation>选择 kubeconfig</translation></message>
<message><source>Choose a label of the pool's nodes.</source><translation>请选择该节点池的节点所带的标签。</translation></message>
<message><source>Choose…</source><translation>选择…</translation></message>
<message><source>Cl&amp;one…</source><translation>克隆(&amp;O)…</translation></message>
<message><source>Claim %1/%2</source><translation>PVC %1/%2</translation></message>
<message><source>Claims that waited for a node get their volumes now. Those already bound need nothing.</source><translation>等待节点的 PVC 现在获得各自的卷。已绑定的无需处理。</translation></message>
<message><source>Class</source><translation>类型</translation></message>
<message><source>Clear marks</source><translation>清除标记</translation></message>
<message><source>Click to select its nodes, or right-click to act on them.</source><translation>点击可选择其中的节点，右键点击可对它们操作。</translation></message>
<message><source>Clone a node</source><translation>克隆节点</translation></message>
<message><source>Co&amp;ndition…</source><translation>状况(&amp;N)…</translation></message>
<message><source>Colour: %1 ▾</source><translation>着色：%1 ▾</translation></message>
<message><source>Commands</source><translation>命令</translation></message>
<message><source>Compare</source><translation>比较</translation></message>
<message><source>Compare the node &amp;autoscalers</source><translation>比较节点自动扩缩器(&amp;A)</translation></message>
<message><source>Comparison</source><translation>比较方式</translation></message>
<message><source>Completed</source><translation>已完成</translation></message>
<message><source>Completions</source><translation>补全建议</translation></message>
<message><source>Condition</source><translation>状况</translation></message>
<message><source>Condition…</source><translation>状况…</translation></message>
<message><source>Connect</source><translation>连接</translation></message>
<message><source>Connect to a cluster</source><translation>连接到集群</translation></message>
<message><source>Container %1</source><translation>容器 %1</translation></message>
<message><source>Copied the script</source><translation>已复制脚本</translation></message>
<message><source>Copied the steps</source><translation>已复制步骤</translation></message>
<message><source>Copied.</source><translation>已复制。</translation></message>
<message><source>Copy kubectl</source><translation>复制 kubectl</translation></message>
<message><source>Copy of</source><translation>复制自</translation></message>
<message><source>Copy the row</source><translation>复制该行</translation></message>
<message><source>Copy the steps as &amp;kubectl</source><translation>将步骤复制为 kubectl 命令(&amp;K)</translation></message>
<message><source>Copy the text</source><translation>复制文本</translation></message>
<message><source>Cordon</source><translation>封锁</translation></message>
<message><source>Cordon the whole pool first</source><translation>先封锁整个节点池</translation></message>
<message><source>Count</source><translation>数量</translation></message>
<message><source>Count only the nodes that it allows</source><translation>只统计它允许的节点</translation></message>
<message><source>Count only the nodes that it tolerates</source><translation>只统计它能容忍的节点</translation></message>
<message><source>Count pods whose</source><translation>统计的 Pod</translation></message>
<message><source>Count tainted and cordoned nodes too</source><translation>也统计带污点和已封锁的节点</translation></message>
<message><source>Count the other nodes too</source><translation>也统计其他节点</translation></message>
<message><source>Cpu</source><translation>CPU</translation></message>
<message><source>Cycle</source><translation>调度周期</translation></message>
<message><source>D&amp;elete</source><translation>删除(&amp;E)</translation></message>
<message><source>Dealt out in turn; the old node's when empty</source><translation>轮流分配；留空则沿用旧节点的</translation></message>
<message><source>Delete</source><translation>Delete</translation></message>
<message><source>Delete instead of evicting, so that budgets do not apply</source><translation>用删除代替驱逐，从而不受干扰预算约束</translation></message>
<message><source>Delete the pods that outlast the drain's timeout</source><translation>删除腾空超时后仍未退出的 Pod</translation></message>
<message><source>Deleted by the steps</source><translation>已被步骤删除</translation></message>
<message><source>Detail</source><translation>详情</translation></message>
<message><source>Details</source><translation>详情</translation></message>
<message><source>Details of the selection</source><translation>所选对象的详情</translation></message>
<message><source>Discard them</source><translation>放弃它们</translation></message>
<message><source>Dismiss</source><translation>关闭</translation></message>
<message><source>Disruption budget</source><translation>干扰预算</translation></message>
<message><source>Disruption budgets</source><translation>干扰预算</translation></message>
<message><source>Disruptions allowed</source><translation>允许的干扰</translation></message>
<message><source>Does not match %1, which %2 has.</source><translation>不匹配 %2 所带的 %1。</translation></message>
<message><source>Drain %1</source><translation>腾空 %1</translation></message>
<message><source>Drain with &amp;flags…</source><translation>带参数腾空(&amp;F)…</translation></message>
<message><source>Draws the pod to the node, the zone or any other domain in which certain pods run.</source><translation>把 Pod 吸引到运行着特定 Pod 的节点、可用区或其他拓扑域。</translation></message>
<message><source>E&amp;vict</source><translation>驱逐(&amp;V)</translation></message>
<message><source>Each claim's volume must be reachable from the node, or be able to be made there.</source><translation>每个 PVC 的卷必须能从该节点访问，或能在那里创建。</translation></message>
<message><source>Each copy has the node's size, labels and taints, and starts out empty.</source><translation>每个副本都有该节点的规格、标签和污点，且起初是空的。</translation></message>
<message><source>Each filter reads the pod once, before any node is looked at.</source><translation>在考察任何节点之前，每个过滤插件先读取一次 Pod。</translation></message>
<message><source>Each of its pods moves once.</source><translation>它的每个 Pod 只迁移一次。</translation></message>
<message><source>Each pod</source><translation>每个 Pod</translation></message>
<message><source>Each pod requests %1, and is %2.</source><translation>每个 Pod 请求 %1，QoS 类为 %2。</translation></message>
<message><source>Edit</source><translation>编辑</translation></message>
<message><source>Edit: %1</source><translation>编辑：%1</translation></message>
<message><source>Effect</source><translation>效果</translation></message>
<message><source>End the zonal &amp;shift</source><translation>结束可用区转移(&amp;S)</translation></message>
<message><source>Events</source><translation>事件</translation></message>
<message><source>Every namespace that meets the conditions, if any are given</source><translation>所有满足条件的命名空间（若给出了条件）</translation></message>
<message><source>Every node gets %1, so the order stays.</source><translation>每个节点都得 %1 分，因此排名不变。</translation></message>
<message><source>Every rule on every node, for the selected pod</source><translation>所选 Pod 在每个节点上的每条规则</translation></message>
<message><source>Every rule passes, and the score is %1.</source><translation>所有规则均通过，得分为 %1。</translation></message>
<message><source>Evict pods that no controller will replace</source><translation>驱逐没有控制器来重建的 Pod</translation></message>
<message><source>Evict pods with emptyDir volumes, and lose their data</source><translation>驱逐带 emptyDir 卷的 Pod，其数据将丢失</translation></message>
<message><source>Eviction</source><translation>驱逐</translation></message>
<message><source>Eviction of pods that are not Ready</source><translation>未就绪 Pod 的驱逐</translation></message>
<message><source>Evictions</source><translation>驱逐次数</translation></message>
<message><source>Evicts the pods that do not tolerate it.</source><translation>驱逐不容忍它的 Pod。</translation></message>
<message><source>Examples</source><translation>示例</translation></message>
<message><source>Export a report</source><translation>导出报告</translation></message>
<message><source>Export a script</source><translation>导出脚本</translation></message>
<message><source>Export the map</source><translation>导出集群图</translation></message>
<message><source>F&amp;ail</source><translation>模拟故障(&amp;A)</translation></message>
<message><source>FIXES, EACH SIMULATED</source><translation>修复方案（均经过模拟）</translation></message>
<message><source>Fail each &amp;node</source><translation>逐个模拟节点故障(&amp;N)</translation></message>
<message><source>Fail each &amp;zone</source><translation>逐个模拟可用区故障(&amp;Z)</translation></message>
<message><source>Failing</source><translation>故障</translation></message>
<message><source>Favours emptier nodes, or fuller ones if the profile packs them.</source><translation>较空的节点得分更高；若配置方案倾向装箱，则较满的更高。</translation></message>
<message><source>Favours nodes that already have the pod's images.</source><translation>已有 Pod 所需镜像的节点得分更高。</translation></message>
<message><source>Favours nodes that match the pod's preferred node affinity.</source><translation>匹配 Pod 偏好的节点亲和性的节点得分更高。</translation></message>
<message><source>Favours nodes that suit preferred pod affinity and anti-affinity.</source><translation>符合偏好的 Pod 亲和性和反亲和性的节点得分更高。</translation></message>
<message><source>Favours nodes where cpu and memory would be evenly used.</source><translation>cpu 和内存使用更均衡的节点得分更高。</translation></message>
<message><source>Favours nodes whose volumes suit the size of the claims.</source><translation>卷的大小与 PVC 相称的节点得分更高。</translation></message>
<message><source>Favours nodes with fewer PreferNoSchedule taints that the pod does not tolerate.</source><translation>节点上 Pod 不容忍的 PreferNoSchedule 污点越少，得分越高。</translation></message>
<message><source>Favours zones and nodes with fewer pods of the same kind.</source><translation>同类 Pod 较少的可用区和节点得分更高。</translation></message>
<message><source>Fewest domains</source><translation>最少拓扑域数</translation></message>
<message><source>Fields passed over</source><translation>跳过的字段</translation></message>
<message><source>Find a context</source><translation>查找上下文</translation></message>
<message><source>Finding</source><translation>问题</translation></message>
<message><source>Findings</source><translation>发现的问题</translation></message>
<message><source>Findings (%L1)</source><translation>发现的问题（%L1）</translation></message>
<message><source>Fit</source><translation>全图</translation></message>
<message><source>For a grey failure: the zone is cordoned and its pods leave the endpoints. Nothing is evicted, and autoscalers avoid it.</source><translation>用于应对灰色故障：封锁该可用区，其中的 Pod 退出端点。不会驱逐任何 Pod，自动扩缩器也会避开它。</translation></message>
<message><source>For objects that name none</source><translation>用于未指定命名空间的对象</translation></message>
<message><source>For the selected pod</source><translation>对所选 Pod</translation></message>
<message><source>For the selected pod:</source><translation>对所选 Pod：</translation></message>
<message><source>From</source><translation>从</translation></message>
<message><source>From a &amp;file…</source><translation>从文件打开(&amp;F)…</translation></message>
<message><source>Full scr&amp;een</source><translation>全屏(&amp;E)</translation></message>
<message><source>GPU</source><translation>GPU</translation></message>
<message><source>Give up after</source><translation>超时后放弃</translation></message>
<message><source>Go into a node's pods</source><translation>进入节点内的 Pod</translation></message>
<message><source>Go on</source><translation>继续</translation></message>
<message><source>Go to the Pending pods</source><translation>转到 Pending 的 Pod</translation></message>
<message><source>Go to the next</source><translation>转到下一项</translation></message>
<message><source>Go to the next node or pod</source><translation>转到下一个节点或 Pod</translation></message>
<message><source>Gone</source><translation>已消失</translation></message>
<message><source>Good habits, not risks. Not yet so:&#10;%1</source><translation>这些是良好实践，并非风险。尚未做到：&#10;%1</translation></message>
<message><source>Grace period</source><translation>宽限期</translation></message>
<message><source>Greatest skew</source><translation>最大偏差</translation></message>
<message><source>Gro&amp;up by</source><translation>分组依据(&amp;U)</translation></message>
<message><source>Group: %1 ▾</source><translation>分组：%1 ▾</translation></message>
<message><source>HPA, Karpenter, the descheduler, zonal shift and other add-ons.</source><translation>HPA、Karpenter、Descheduler、可用区转移及其他附加组件。</translation></message>
<message><source>Healthy</source><translation>健康</translation></message>
<message><source>Healthy at the end</source><translation>最终健康数</translation></message>
<message><source>Hint %1 of %2</source><translation>提示 %1/%2</translation></message>
<message><source>Host ports</source><translation>主机端口</translation></message>
<message><source>How many</source><translation>数量</translation></message>
<message><source>If it fails</source><translation>若它故障</translation></message>
<message><source>If it is drained</source><translation>若将它腾空</translation></message>
<message><source>If it were placed again</source><translation>若重新调度</translation></message>
<message><source>If its zone fails</source><translation>若其可用区故障</translation></message>
<message><source>In a cluster this large the scheduler stops at the first %L1 nodes that pass, so it may never see this one.</source><translation>在这么大的集群中，调度器找到 %L1 个通过的节点就会停止，因此可能根本看不到这个节点。</translation></message>
<message><source>In a list</source><translation>在列表中</translation></message>
<message><source>In namespaces</source><translation>所在命名空间</translation></message>
<message><source>In place of step %1.</source><translation>替换步骤 %1。</translation></message>
<message><source>In the cluster, but left out here. Switch on:</source><translation>集群中已有，但此处未启用。开启：</translation></message>
<message><source>In the same</source><translation>位于同一</translation></message>
<message><source>In the snapshot it said</source><translation>快照中的原话</translation></message>
<message><source>In the steps</source><translation>在步骤列表中</translation></message>
<message><source>In zone</source><translation>所在可用区</translation></message>
<message><source>Init container %1</source><translation>Init 容器 %1</translation></message>
<message><source>Input</source><translation>输入</translation></message>
<message><source>Inspector</source><translation>检查器</translation></message>
<message><source>It arrived during the steps.</source><translation>它是在步骤执行期间迁入的。</translation></message>
<message><source>It goes ahead of the other steps. Drag it down to start later.</source><translation>它会排在其他步骤之前。向下拖动可让它晚些生效。</translation></message>
<message><source>It is first.</source><translation>它排在第一位。</translation></message>
<message><source>It is not in the input, and is known only from its pods.</source><translation>它不在输入中，只能从它的 Pod 推知。</translation></message>
<message><source>It is only ever read, and its Secrets are never asked for.</source><translation>只会读取，且从不请求其中的 Secret。</translation></message>
<message><source>It needs every one of its pods, so a drain can never evict one.</source><translation>它的每个 Pod 都不可缺少，因此腾空时永远无法驱逐。</translation></message>
<message><source>It nominates %1, and deletes %2 there.</source><translation>它提名 %1，并删除那里的 %2。</translation></message>
<message><source>It removes %1, and none is left.</source><translation>它排除了 %1，一个也不剩。</translation></message>
<message><source>It removes %1, which leaves %L2.</source><translation>它排除了 %1，还剩 %L2 个。</translation></message>
<message><source>It removes no node.</source><translation>它没有排除任何节点。</translation></message>
<message><source>It replaces %1 from %2.</source><translation>它替代了 %2 上的 %1。</translation></message>
<message><source>It replaces %1.</source><translation>它替代了 %1。</translation></message>
<message><source>It says: %1&#10;We say: %2</source><translation>集群的说法：%1&#10;我们的答案：%2</translation></message>
<message><source>It selects no pod, so it protects nothing.</source><translation>它没有选中任何 Pod，因此不保护任何对象。</translation></message>
<message><source>It simulates scheduling, drains and evictions on a copy of a Kubernetes cluster. It only reads from a cluster, and sends nothing anywhere else.</source><translation>它在 Kubernetes 集群的副本上模拟调度、腾空和驱逐。它对集群只读，也不向其他任何地方发送数据。</translation></message>
<message><source>It was %1</source><translation>原为 %1</translation></message>
<message><source>It would fit on %1</source><translation>%1 能容纳它</translation></message>
<message><source>It would not fit on %1</source><translation>%1 容纳不了它</translation></message>
<message><source>Its autoscaler reads %1.</source><translation>它的自动扩缩器读取 %1。</translation></message>
<message><source>Its eviction was refused</source><translation>对它的驱逐被拒绝</translation></message>
<message><source>Its eviction was refused.</source><translation>对它的驱逐被拒绝。</translation></message>
<message><source>Its node ties with %1 at %2 points, and chance breaks a tie.</source><translation>它的节点与 %1 同为 %2 分，同分时随机取舍。</translation></message>
<message><source>Its node wins with %1 points to the %2 of %3, mostly on %4.</source><translation>它的节点以 %1 分胜过 %3 的 %2 分，主要得益于%4。</translation></message>
<message><source>Its pods land on old nodes, and move again. Cordoning the pool first prevents that.</source><translation>它的 Pod 会先落到旧节点上，之后再次迁移。先封锁整个节点池即可避免。</translation></message>
<message><source>Its score, from 0 to 100, is multiplied by the weight %1.</source><translation>它的得分（0 到 100）要乘以权重 %1。</translation></message>
<message><source>JSON (*.json);;YAML (*.yaml)</source><translation>JSON (*.json);;YAML (*.yaml)</translation></message>
<message><source>KIND/NAMESPACE/NAME</source><translation>类别/命名空间/名称</translation></message>
<message><source>KIND/NAMESPACE/NAME=N, where N is a count, a percentage or quorum. Return runs it.</source><translation>类别/命名空间/名称=N，其中 N 是数量、百分比或 quorum。按回车运行。</translation></message>
<message><source>Keep</source><translation>保持</translation></message>
<message><source>Keep the steps?</source><translation>保留这些步骤吗？</translation></message>
<message><source>Keeps off new pods that do not tolerate it.</source><translation>不容忍它的新 Pod 不会调度过来。</translation></message>
<message><source>Keeps the pod out of the node, the zone or any other domain in which certain pods run.</source><translation>让 Pod 避开运行着特定 Pod 的节点、可用区或其他拓扑域。</translation></message>
<message><source>Key</source><translation>键</translation></message>
<message><source>Keyboard shortcuts</source><translation>键盘快捷键</translation></message>
<message><source>Kinds passed over</source><translation>跳过的类别</translation></message>
<message><source>Kubernetes 1.%1</source><translation>Kubernetes 1.%1</translation></message>
<message><source>Kubernetes breaks ties at random, and the verdict depends on it. %1: click to see one, seed %2.</source><translation>Kubernetes 在同分时随机取舍，而结论取决于此。%1：点击查看其中一次（随机种子 %2）。</translation></message>
<message><source>Kubernetes breaks ties at random. The verdict was the same with %1 seeds.</source><translation>Kubernetes 在同分时随机取舍。用 %1 个随机种子得到的结论都相同。</translation></message>
<message><source>Kubernetes cannot count its pods, so it allows no eviction: %1.</source><translation>Kubernetes 无法统计它的 Pod，因此它不允许任何驱逐：%1。</translation></message>
<message><source>Kubernetes cannot count its pods, so it would allow no eviction: %1</source><translation>Kubernetes 无法统计它的 Pod，因此它不会允许任何驱逐：%1</translation></message>
<message><source>Labels</source><translation>标签</translation></message>
<message><source>Labels of %1</source><translation>%1 的标签</translation></message>
<message><source>Labels that must be the same</source><translation>取值必须相同的标签</translation></message>
<message><source>Labels that must differ</source><translation>取值必须不同的标签</translation></message>
<message><source>Latent &amp;risks</source><translation>潜在风险(&amp;R)</translation></message>
<message><source>Later</source><translation>以后再说</translation></message>
<message><source>Learn</source><translation>学习</translation></message>
<message><source>LeastAllocated: spread out, emptiest node first</source><translation>LeastAllocated：分散，最空的节点优先</translation></message>
<message><source>Leave DaemonSet pods where they are</source><translation>保留 DaemonSet 的 Pod</translation></message>
<message><source>Legend</source><translation>图例</translation></message>
<message><source>Lesson</source><translation>课程</translation></message>
<message><source>Lesson %1 of %2</source><translation>第 %1 课，共 %2 课</translation></message>
<message><source>Lessons (*.yaml *.yml);;All files (*)</source><translation>课程 (*.yaml *.yml);;所有文件 (*)</translation></message>
<message><source>Lessons ▾</source><translation>课程 ▾</translation></message>
<message><source>Li&amp;ght</source><translation>浅色(&amp;G)</translation></message>
<message><source>Limit</source><translation>限制</translation></message>
<message><source>Line %1: %2</source><translation>第 %1 行：%2</translation></message>
<message><source>Load…</source><translation>负载…</translation></message>
<message><source>Lost</source><translation>丢失</translation></message>
<message><source>Lowest</source><translation>最低</translation></message>
<message><source>Lowest healthy</source><translation>最低健康数</translation></message>
<message><source>Make your prediction first.</source><translation>请先作出预测。</translation></message>
<message><source>Map</source><translation>集群图</translation></message>
<message><source>Map as &amp;PNG…</source><translation>集群图（PNG）(&amp;P)…</translation></message>
<message><source>Map as S&amp;VG…</source><translation>集群图（SVG）(&amp;V)…</translation></message>
<message><source>Map of a Kubernetes cluster</source><translation>Kubernetes 集群图</translation></message>
<message><source>Map of the cluster</source><translation>集群图</translation></message>
<message><source>Map:</source><translation>集群图：</translation></message>
<message><source>Markdown</source><translation>Markdown</translation></message>
<message><source>Markdown (*.md)</source><translation>Markdown (*.md)</translation></message>
<message><source>Matches %1 of %2: %3.</source><translation>匹配 %2中的 %1 个：%3。</translation></message>
<message><source>Matches %1: %2.</source><translation>匹配 %1：%2。</translation></message>
<message><source>Matches no node.</source><translation>没有匹配的节点。</translation></message>
<message><source>Matches no pod.</source><translation>没有匹配的 Pod。</translation></message>
<message><source>Max &amp;unavailable</source><translation>最大不可用数(&amp;U)</translation></message>
<message><source>Memory</source><translation>内存</translation></message>
<message><source>Menu key</source><translation>菜单键</translation></message>
<message><source>Met</source><translation>已达成</translation></message>
<message><source>Metric</source><translation>指标</translation></message>
<message><source>More settings</source><translation>更多设置</translation></message>
<message><source>MostAllocated: pack tightly, fullest node first</source><translation>MostAllocated：装箱，最满的节点优先</translation></message>
<message><source>Move</source><translation>移动</translation></message>
<message><source>Move &amp;down	Alt+Down</source><translation>下移(&amp;D)	Alt+Down</translation></message>
<message><source>Move &amp;up	Alt+Up</source><translation>上移(&amp;U)	Alt+Up</translation></message>
<message><source>Moved</source><translation>已迁移</translation></message>
<message><source>Must keep: sts/data/db=quorum</source><translation>须保持：sts/data/db=quorum</translation></message>
<message><source>Name</source><translation>名称</translation></message>
<message><source>Name for %1</source><translation>%1 的名称</translation></message>
<message><source>Name or app=web</source><translation>名称或 app=web</translation></message>
<message><source>Namespace</source><translation>命名空间</translation></message>
<message><source>Namespaces</source><translation>命名空间</translation></message>
<message><source>Nearest misses</source><translation>最接近的节点</translation></message>
<message><source>Needed</source><translation>需要</translation></message>
<message><source>Needs</source><translation>需要</translation></message>
<message><source>Never</source><translation>从不</translation></message>
<message><source>Never on a node</source><translation>从未分配到节点</translation></message>
<message><source>New blockers</source><translation>新的阻碍</translation></message>
<message><source>New disruption &amp;budget…</source><translation>新建干扰预算(&amp;B)…</translation></message>
<message><source>New disruption budget</source><translation>新建干扰预算</translation></message>
<message><source>New disruption budget…</source><translation>新建干扰预算…</translation></message>
<message><source>New manifests</source><translation>新清单</translation></message>
<message><source>New nodes added before each wave: 1, or 25%</source><translation>每批之前新增的节点：1 或 25%</translation></message>
<message><source>New nodes, where they differ from the old</source><translation>新节点与旧节点的不同之处</translation></message>
<message><source>New pods avoid it if they can.</source><translation>新 Pod 会尽量避开。</translation></message>
<message><source>Next</source><translation>下一步</translation></message>
<message><source>Next matc&amp;h</source><translation>下一个匹配项(&amp;H)</translation></message>
<message><source>Next ›</source><translation>下一课 ›</translation></message>
<message><source>Next: %1</source><translation>下一课：%1</translation></message>
<message><source>No %1 in the input</source><translation>输入中没有 %1</translation></message>
<message><source>No autoscaler aims at it, so its replicas will stay.</source><translation>没有自动扩缩器以它为目标，因此副本数不会变化。</translation></message>
<message><source>No budget selects these labels.</source><translation>没有干扰预算选中这些标签。</translation></message>
<message><source>No cluster is open.</source><translation>没有打开集群。</translation></message>
<message><source>No context has that in its name.</source><translation>没有名称包含该内容的上下文。</translation></message>
<message><source>No context was found, in KUBECONFIG or in ~/.kube/config.</source><translation>在 KUBECONFIG 和 ~/.kube/config 中都没有找到上下文。</translation></message>
<message><source>No node has such a taint now.</source><translation>目前没有节点带有这样的污点。</translation></message>
<message><source>No node has this label.</source><translation>没有节点带有此标签。</translation></message>
<message><source>No node is in a zone.</source><translation>没有节点属于任何可用区。</translation></message>
<message><source>No node is left, so the scheduler asks where removing pods of lower priority would make room.</source><translation>没有剩余节点，于是调度器考察在哪里移除优先级更低的 Pod 可以腾出空间。</translation></message>
<message><source>No pod is Pending</source><translation>没有 Pending 的 Pod</translation></message>
<message><source>No pod uses it.</source><translation>没有 Pod 使用它。</translation></message>
<message><source>No risks</source><translation>无风险</translation></message>
<message><source>No scheduling gate holds it back, so it enters the queue.</source><translation>没有调度门控拦住它，因此它进入队列。</translation></message>
<message><source>No step runs: each is switched off or stale.</source><translation>没有步骤在运行：它们都已停用或失效。</translation></message>
<message><source>No zone</source><translation>无可用区</translation></message>
<message><source>No.</source><translation>序号</translation></message>
<message><source>NoExecute: evict too</source><translation>NoExecute：同时驱逐</translation></message>
<message><source>NoSchedule: keep off</source><translation>NoSchedule：不调度</translation></message>
<message><source>Node</source><translation>节点</translation></message>
<message><source>Node affinity</source><translation>节点亲和性</translation></message>
<message><source>Node affinity of %1</source><translation>%1 的节点亲和性</translation></message>
<message><source>Node affinity policy</source><translation>节点亲和性策略</translation></message>
<message><source>Node name</source><translation>节点名称</translation></message>
<message><source>Node selector</source><translation>节点选择算符</translation></message>
<message><source>Node selector of %1</source><translation>%1 的节点选择算符</translation></message>
<message><source>Node taints policy</source><translation>节点污点策略</translation></message>
<message><source>Node to copy</source><translation>要复制的节点</translation></message>
<message><source>Nodes</source><translation>节点</translation></message>
<message><source>Nodes drained with no successor yet: 0</source><translation>尚无替代就腾空的节点数：0</translation></message>
<message><source>Nodes get from %1 to %2.</source><translation>各节点得 %1 到 %2 分。</translation></message>
<message><source>Nodes not in the input</source><translation>不在输入中的节点</translation></message>
<message><source>Nodes that run it are done already: 1.34</source><translation>已运行该版本的节点视为完成：1.34</translation></message>
<message><source>Nodes to score</source><translation>参与打分的节点</translation></message>
<message><source>Nodes to try</source><translation>要尝试的节点</translation></message>
<message><source>Nodes whose</source><translation>节点条件</translation></message>
<message><source>Nodes × rules</source><translation>节点 × 规则</translation></message>
<message><source>Nodes, when a pod is selected</source><translation>选中 Pod 时的节点</translation></message>
<message><source>None, so the cluster's default</source><translation>不设置，使用集群默认值</translation></message>
<message><source>Not claimed</source><translation>未被申领</translation></message>
<message><source>Not in the same</source><translation>不在同一</translation></message>
<message><source>Not known</source><translation>未知</translation></message>
<message><source>Not met</source><translation>未达成</translation></message>
<message><source>Not ready</source><translation>未就绪</translation></message>
<message><source>Not run</source><translation>未运行</translation></message>
<message><source>Not there yet</source><translation>尚不存在</translation></message>
<message><source>Not what you expected. Here is why.</source><translation>和你预想的不同。原因如下。</translation></message>
<message><source>Note</source><translation>备注</translation></message>
<message><source>Notes</source><translation>备注</translation></message>
<message><source>Notes on the input</source><translation>输入的备注</translation></message>
<message><source>Nothing happens.</source><translation>什么也没有发生。</translation></message>
<message><source>Nothing has moved: only the scheduler places a pod.</source><translation>没有任何移动：只有调度器才能放置 Pod。</translation></message>
<message><source>Nothing is known to be lacking.</source><translation>没有已知的欠缺。</translation></message>
<message><source>Nothing to report.</source><translation>没有需要报告的内容。</translation></message>
<message><source>Now</source><translation>当前</translation></message>
<message><source>Object</source><translation>对象</translation></message>
<message><source>Of pods whose</source><translation>适用的 Pod</translation></message>
<message><source>Of the nodes that fit, the highest score wins. Each plugin gives up to 100 points, times its weight here.</source><translation>在能容纳 Pod 的节点中，得分最高者胜出。每个插件最多给 100 分，再乘以这里的权重。</translation></message>
<message><source>Old manifests</source><translation>旧清单</translation></message>
<message><source>On %1, with at most %2 on any one.</source><translation>分布在 %1上，单个节点至多 %2。</translation></message>
<message><source>On the map</source><translation>在集群图上</translation></message>
<message><source>On to the task</source><translation>进入任务</translation></message>
<message><source>One HTML file (*.html);;Markdown (*.md)</source><translation>单个 HTML 文件 (*.html);;Markdown (*.md)</translation></message>
<message><source>One finds that no node can do: %1.</source><translation>其中一个发现没有节点可用：%1。</translation></message>
<message><source>Only %1 is left, so nothing is scored.</source><translation>只剩下 %1，因此不再打分。</translation></message>
<message><source>Only for nodes with %1</source><translation>仅限满足 %1 的节点</translation></message>
<message><source>Only pods with</source><translation>仅限 Pod 标签</translation></message>
<message><source>Only: pool=web</source><translation>仅限：pool=web</translation></message>
<message><source>Open &amp;folder…</source><translation>打开文件夹(&amp;F)…</translation></message>
<message><source>Open &amp;lesson</source><translation>打开课程(&amp;L)</translation></message>
<message><source>Open &amp;recent</source><translation>最近打开(&amp;R)</translation></message>
<message><source>Open a dump, manifests, a scenario or a lesson</source><translation>打开转储、清单、场景或课程</translation></message>
<message><source>Open a file…</source><translation>打开文件…</translation></message>
<message><source>Open a folder</source><translation>打开文件夹</translation></message>
<message><source>Open a folder…</source><translation>打开文件夹…</translation></message>
<message><source>Open a lesson</source><translation>打开课程</translation></message>
<message><source>Open a lesson…</source><translation>打开课程…</translation></message>
<message><source>Open e&amp;xample</source><translation>打开示例(&amp;X)</translation></message>
<message><source>Open files</source><translation>打开文件</translation></message>
<message><source>Open s&amp;teps…</source><translation>打开步骤(&amp;T)…</translation></message>
<message><source>Open steps</source><translation>打开步骤</translation></message>
<message><source>Optional: what they drop is then removed</source><translation>可选：新清单中不再有的对象将被移除</translation></message>
<message><source>Other value of</source><translation>取值不同</translation></message>
<message><source>Others' affinity</source><translation>其他 Pod 的亲和性</translation></message>
<message><source>Our answers are held against the cluster's own: the reasons on its Pending pods, and the status of its budgets.</source><translation>我们的答案会与集群自己的答案相核对：Pending Pod 的原因，以及干扰预算的状态。</translation></message>
<message><source>Our answers, held against the reasons on the cluster's Pending pods and the status of its budgets</source><translation>将我们的答案与集群中 Pending Pod 的原因及干扰预算的状态相核对</translation></message>
<message><source>Out of date</source><translation>已过时</translation></message>
<message><source>Owner</source><translation>属主</translation></message>
<message><source>P</source><translation>P</translation></message>
<message><source>PDB %1</source><translation>PDB %1</translation></message>
<message><source>PID pressure</source><translation>PID 压力</translation></message>
<message><source>Pages of the inspector</source><translation>检查器的页面</translation></message>
<message><source>Part of a pod's or a node's name, a namespace, or a label selector.&#10;Return selects the next match.</source><translation>Pod 或节点名称的一部分、命名空间或标签选择算符。&#10;按回车选择下一个匹配项。</translation></message>
<message><source>Pause</source><translation>暂停</translation></message>
<message><source>Pending</source><translation>Pending</translation></message>
<message><source>Pending pods at the end</source><translation>最终处于 Pending 的 Pod</translation></message>
<message><source>Period</source><translation>周期</translation></message>
<message><source>Placed</source><translation>已调度</translation></message>
<message><source>Plan</source><translation>规划</translation></message>
<message><source>Plan an &amp;upgrade…</source><translation>规划升级(&amp;U)…</translation></message>
<message><source>Plan an upgrade</source><translation>规划升级</translation></message>
<message><source>Play</source><translation>播放</translation></message>
<message><source>Play or pause (Ctrl+P)</source><translation>播放或暂停（Ctrl+P）</translation></message>
<message><source>Playhead, in events</source><translation>播放位置（按事件）</translation></message>
<message><source>Pod</source><translation>Pod</translation></message>
<message><source>Pod affinity</source><translation>Pod 亲和性</translation></message>
<message><source>Pod affinity of %1</source><translation>%1 的 Pod 亲和性</translation></message>
<message><source>Pod anti-affinity</source><translation>Pod 反亲和性</translation></message>
<message><source>Pod anti-affinity of %1</source><translation>%1 的 Pod 反亲和性</translation></message>
<message><source>Pod labels</source><translation>Pod 标签</translation></message>
<message><source>Pod labels of %1</source><translation>%1 的 Pod 标签</translation></message>
<message><source>Pod selector</source><translation>Pod 选择算符</translation></message>
<message><source>Pods</source><translation>Pod</translation></message>
<message><source>Pods at once</source><translation>并行 Pod 数</translation></message>
<message><source>Pods by %1 · best within %2</source><translation>按 %1 统计 Pod · 偏差尽量不超过 %2</translation></message>
<message><source>Pods by %1 · max skew %2</source><translation>按 %1 统计 Pod · 最大偏差 %2</translation></message>
<message><source>Pods by node</source><translation>各节点的 Pod</translation></message>
<message><source>Pods by zone</source><translation>各可用区的 Pod</translation></message>
<message><source>Pods choose nodes, and spread over them, by their labels.</source><translation>Pod 依据标签来选择节点并在节点间分布。</translation></message>
<message><source>Pods name this node, but the input does not hold it.</source><translation>有 Pod 指向此节点，但输入中没有它。</translation></message>
<message><source>Pods not Ready</source><translation>未就绪的 Pod</translation></message>
<message><source>Pods of a lower priority</source><translation>优先级更低的 Pod</translation></message>
<message><source>Pods on the pool</source><translation>节点池上的 Pod</translation></message>
<message><source>Pools</source><translation>节点池</translation></message>
<message><source>Pre&amp;vious pane</source><translation>上一个窗格(&amp;V)</translation></message>
<message><source>Predict what Kubernetes will do, see it happen, and put it right. No cluster is needed.</source><translation>预测 Kubernetes 会怎么做，看它发生，再动手解决。无需集群。</translation></message>
<message><source>Preemption</source><translation>抢占</translation></message>
<message><source>Preempts</source><translation>抢占</translation></message>
<message><source>PreferNoSchedule: avoid</source><translation>PreferNoSchedule：尽量避开</translation></message>
<message><source>Preferred (%1): %2</source><translation>偏好（%1）：%2</translation></message>
<message><source>Preferred term</source><translation>偏好条件组</translation></message>
<message><source>Preferred: a skew of at most %1 by %2, among pods with %3</source><translation>偏好：带有 %3 的 Pod 按 %2 的偏差至多为 %1</translation></message>
<message><source>Preferred: where it can be met</source><translation>偏好：能满足时尽量满足</translation></message>
<message><source>Priority</source><translation>优先级</translation></message>
<message><source>Priority class</source><translation>优先级类</translation></message>
<message><source>Priority of %1</source><translation>%1 的优先级</translation></message>
<message><source>Progress</source><translation>进度</translation></message>
<message><source>QoS</source><translation>QoS</translation></message>
<message><source>Re&amp;move taint</source><translation>移除污点(&amp;M)</translation></message>
<message><source>Read</source><translation>已读取</translation></message>
<message><source>Read-only: an edit belongs in %1.</source><translation>只读：请在 %1 中编辑。</translation></message>
<message><source>Read-only: this is how it was before the steps.</source><translation>只读：这是执行步骤之前的状态。</translation></message>
<message><source>Reading it again</source><translation>正在重新读取</translation></message>
<message><source>Reading the cluster</source><translation>正在读取集群</translation></message>
<message><source>Ready</source><translation>就绪</translation></message>
<message><source>Ready pods at once → after failover → after manual cleanup</source><translation>就绪的 Pod：故障当时 → 故障转移后 → 手动清理后</translation></message>
<message><source>Ready pods that workloads must keep</source><translation>工作负载必须保持的就绪 Pod 数</translation></message>
<message><source>Recent</source><translation>最近打开</translation></message>
<message><source>Recover the steps</source><translation>恢复步骤</translation></message>
<message><source>Redo</source><translation>重做</translation></message>
<message><source>Remove</source><translation>移除</translation></message>
<message><source>Remove a&amp;ll steps</source><translation>移除全部步骤(&amp;L)</translation></message>
<message><source>Remove this row</source><translation>移除此行</translation></message>
<message><source>Remove this rule</source><translation>移除此规则</translation></message>
<message><source>Removed</source><translation>已移除</translation></message>
<message><source>Removed by: %1</source><translation>移除方式：%1</translation></message>
<message><source>Replaced</source><translation>已替换</translation></message>
<message><source>Replicas</source><translation>副本数</translation></message>
<message><source>Replicas of %1</source><translation>%1 的副本数</translation></message>
<message><source>Report</source><translation>报告</translation></message>
<message><source>Reports</source><translation>报告</translation></message>
<message><source>Reports (%L1)</source><translation>报告（%L1）</translation></message>
<message><source>Reports then gives the share of these calls that cross nodes and zones, with their latency and cost, before and after the steps.</source><translation>随后“报告”会给出这些调用在步骤前后跨节点、跨可用区的比例，以及延迟和费用。</translation></message>
<message><source>Request</source><translation>请求</translation></message>
<message><source>Requested</source><translation>已请求</translation></message>
<message><source>Requested: %1</source><translation>已请求：%1</translation></message>
<message><source>Requests</source><translation>资源请求</translation></message>
<message><source>Requests and limits</source><translation>请求与限制</translation></message>
<message><source>Requests and limits of %1</source><translation>%1 的请求与限制</translation></message>
<message><source>Required pod affinity and anti-affinity must hold, the pod's own and that of the pods already there.</source><translation>硬性的 Pod 亲和性和反亲和性必须成立，包括此 Pod 自己的和已有 Pod 的。</translation></message>
<message><source>Required term</source><translation>硬性条件组</translation></message>
<message><source>Required: %1</source><translation>硬性：%1</translation></message>
<message><source>Required: a skew of at most %1 by %2, among pods with %3</source><translation>硬性：带有 %3 的 Pod 按 %2 的偏差至多为 %1</translation></message>
<message><source>Required: or else stay Pending</source><translation>硬性：不满足则保持 Pending</translation></message>
<message><source>Reset the steps</source><translation>重置步骤</translation></message>
<message><source>Resource</source><translation>资源</translation></message>
<message><source>Result</source><translation>结果</translation></message>
<message><source>Results</source><translation>结果</translation></message>
<message><source>Resume</source><translation>继续</translation></message>
<message><source>Return</source><translation>回车</translation></message>
<message><source>Return applies it, and Esc cancels.</source><translation>按回车应用，按 Esc 取消。</translation></message>
<message><source>Return edits a step, Space switches it off, Delete removes it, and Alt with an arrow moves it.</source><translation>回车编辑步骤，空格停用，Delete 移除，Alt 加方向键移动。</translation></message>
<message><source>Return or F2</source><translation>回车或 F2</translation></message>
<message><source>Revert</source><translation>还原</translation></message>
<message><source>Review</source><translation>变更评审</translation></message>
<message><source>Review a &amp;change…</source><translation>评审变更(&amp;C)…</translation></message>
<message><source>Review a change</source><translation>评审变更</translation></message>
<message><source>Right-click a node to drain, taint, clone or fail it.</source><translation>右键点击节点，可将它腾空、添加污点、克隆或模拟故障。</translation></message>
<message><source>Right-click a node, or type a kubectl command. No real cluster is touched.</source><translation>右键点击节点，或输入 kubectl 命令。不会触及真实集群。</translation></message>
<message><source>Right-click the map, or type a step.</source><translation>右键点击集群图，或输入步骤。</translation></message>
<message><source>Right-click the map, or type a step. Yours go ahead of the lesson's last, which then runs again.</source><translation>右键点击集群图，或输入步骤。你的步骤会排在课程的最后一步之前，那一步随后会重新运行。</translation></message>
<message><source>Risk</source><translation>风险</translation></message>
<message><source>Risks</source><translation>风险</translation></message>
<message><source>Room</source><translation>容量</translation></message>
<message><source>Rule</source><translation>规则</translation></message>
<message><source>Rules</source><translation>规则</translation></message>
<message><source>Run again</source><translation>重新运行</translation></message>
<message><source>Run it and see</source><translation>运行看看</translation></message>
<message><source>Run once</source><translation>运行一次</translation></message>
<message><source>Run the &amp;descheduler once</source><translation>运行一次 Descheduler(&amp;D)</translation></message>
<message><source>Run the steps with %1 alone</source><translation>只用 %1 运行这些步骤</translation></message>
<message><source>Running pods stay where they are. This steers the pods of later steps.</source><translation>运行中的 Pod 不会移动。这只影响后续步骤产生的 Pod。</translation></message>
<message><source>Safe</source><translation>安全</translation></message>
<message><source>Safe in %1 of %2 runs</source><translation>%2 次中 %1 次安全</translation></message>
<message><source>Safe.</source><translation>安全。</translation></message>
<message><source>Same in %1 runs</source><translation>%1 次模拟结论相同</translation></message>
<message><source>Same value of</source><translation>取值相同</translation></message>
<message><source>Save anon&amp;ymized snapshot…</source><translation>保存匿名化快照(&amp;Y)…</translation></message>
<message><source>Save as Markdown</source><translation>另存为 Markdown</translation></message>
<message><source>Save s&amp;napshot…</source><translation>保存快照(&amp;N)…</translation></message>
<message><source>Save scenario &amp;as…</source><translation>场景另存为(&amp;A)…</translation></message>
<message><source>Save the cluster as it was read</source><translation>按读取时的样子保存集群</translation></message>
<message><source>Save the scenario</source><translation>保存场景</translation></message>
<message><source>Save the script</source><translation>保存脚本</translation></message>
<message><source>Save the steps?</source><translation>保存这些步骤吗？</translation></message>
<message><source>Saved %1</source><translation>已保存 %1</translation></message>
<message><source>Scaling down deletes pods without asking their budgets.</source><translation>缩容会直接删除 Pod，不受干扰预算约束。</translation></message>
<message><source>Scenarios (*.whatif)</source><translation>场景 (*.whatif)</translation></message>
<message><source>Scheduler sc&amp;oring…</source><translation>调度器打分(&amp;O)…</translation></message>
<message><source>Scheduler scoring</source><translation>调度器打分</translation></message>
<message><source>Scheduling rules of the selection</source><translation>所选对象的调度规则</translation></message>
<message><source>Scores so far, the best node first</source><translation>目前的得分，最佳节点在前</translation></message>
<message><source>Scoring strategy</source><translation>打分策略</translation></message>
<message><source>Search the map</source><translation>搜索集群图</translation></message>
<message><source>Seconds</source><translation>秒数</translation></message>
<message><source>See it on the map.</source><translation>在集群图上查看。</translation></message>
<message><source>See what a drain, a taint or a rollout would do to a Kubernetes cluster, before you do it.</source><translation>动手之前，先看看腾空、污点或滚动更新会给 Kubernetes 集群带来什么。</translation></message>
<message><source>Select &amp;nothing</source><translation>取消选择(&amp;N)</translation></message>
<message><source>Select a Pending pod to see why each node turns it away.</source><translation>选择一个 Pending 的 Pod，看看各节点为何拒绝它。</translation></message>
<message><source>Select a pod to see every rule and score on every node.</source><translation>选择一个 Pod，查看每个节点上的每条规则和得分。</translation></message>
<message><source>Select a pod to walk through its scheduling cycle, one plugin at a time.</source><translation>选择一个 Pod，逐个插件地查看它的调度周期。</translation></message>
<message><source>Select a pod, a node, a workload or a budget.</source><translation>请选择 Pod、节点、工作负载或干扰预算。</translation></message>
<message><source>Select a pod, and change any of its rules in the Rules tab.</source><translation>选择一个 Pod，在“规则”页中修改它的任意规则。</translation></message>
<message><source>Select a workload or a budget to light up its pods.</source><translation>选择工作负载或干扰预算，可高亮它的 Pod。</translation></message>
<message><source>Select the row's object</source><translation>选择该行的对象</translation></message>
<message><source>Select the zone, or every node</source><translation>选择该可用区或全部节点</translation></message>
<message><source>Selected by the budget %1.</source><translation>被干扰预算 %1 选中。</translation></message>
<message><source>Selects</source><translation>选择</translation></message>
<message><source>Set a &amp;load…</source><translation>设置负载(&amp;L)…</translation></message>
<message><source>Set a load</source><translation>设置负载</translation></message>
<message><source>Set a node's &amp;condition…</source><translation>设置节点状况(&amp;C)…</translation></message>
<message><source>Set a node's condition</source><translation>设置节点状况</translation></message>
<message><source>Settings of %1</source><translation>%1 的设置</translation></message>
<message><source>Settings…</source><translation>设置…</translation></message>
<message><source>Severity</source><translation>严重程度</translation></message>
<message><source>Shares are of requests. Packed is the fewest nodes that could hold them. Stranded is what is free on nodes too full for the pool's median pod.</source><translation>比例按资源请求计算。“紧凑”是容纳这些 Pod 所需的最少节点数。“闲置”是节点上已放不下该池中位大小 Pod 的空闲资源。</translation></message>
<message><source>Shell scripts (*.sh)</source><translation>Shell 脚本 (*.sh)</translation></message>
<message><source>Shift a &amp;zone…</source><translation>转移可用区(&amp;Z)…</translation></message>
<message><source>Shift a zone</source><translation>转移可用区</translation></message>
<message><source>Shift a zone…</source><translation>转移可用区…</translation></message>
<message><source>Shifted: its nodes are cordoned, and its pods run on but get no calls.</source><translation>已转移：其节点已封锁，其 Pod 继续运行但不再接收调用。</translation></message>
<message><source>Show all of the legend</source><translation>显示全部图例</translation></message>
<message><source>Show the map</source><translation>显示集群图</translation></message>
<message><source>Show the nodes as a table</source><translation>以表格显示节点</translation></message>
<message><source>Show the pods as a table</source><translation>以表格显示 Pod</translation></message>
<message><source>Show the whole cluster</source><translation>显示整个集群</translation></message>
<message><source>Showing seed %1.</source><translation>正在显示随机种子 %1。</translation></message>
<message><source>Shown by</source><translation>验证方式</translation></message>
<message><source>Side by side</source><translation>对比</translation></message>
<message><source>Sidecar %1</source><translation>边车容器 %1</translation></message>
<message><source>Simulated by kubewhatif</source><translation>由 kubewhatif 模拟</translation></message>
<message><source>Since</source><translation>始于</translation></message>
<message><source>Skew of at most</source><translation>偏差至多</translation></message>
<message><source>Slots</source><translation>Pod 名额</translation></message>
<message><source>Solution</source><translation>解法</translation></message>
<message><source>Solved.</source><translation>已解决。</translation></message>
<message><source>Sort by this column</source><translation>按此列排序</translation></message>
<message><source>Space</source><translation>空格</translation></message>
<message><source>Spread</source><translation>分布</translation></message>
<message><source>Spread by %1</source><translation>按 %1 分布</translation></message>
<message><source>Spread over</source><translation>分布依据</translation></message>
<message><source>Stages of the scheduling cycle</source><translation>调度周期的各个阶段</translation></message>
<message><source>Start over</source><translation>重新开始</translation></message>
<message><source>Starting</source><translation>正在启动</translation></message>
<message><source>State</source><translation>状态</translation></message>
<message><source>Status</source><translation>状态</translation></message>
<message><source>Step</source><translation>步骤</translation></message>
<message><source>Step through a scheduling c&amp;ycle</source><translation>逐步查看调度周期(&amp;Y)</translation></message>
<message><source>Step through its scheduling</source><translation>逐步查看它的调度过程</translation></message>
<message><source>Steps</source><translation>步骤</translation></message>
<message><source>Steps as a &amp;script…</source><translation>步骤脚本(&amp;S)…</translation></message>
<message><source>Still to fill in: %1.</source><translation>尚需填写：%1。</translation></message>
<message><source>Stop loading</source><translation>停止加载</translation></message>
<message><source>Strategies</source><translation>策略</translation></message>
<message><source>Strategy</source><translation>策略</translation></message>
<message><source>Strength</source><translation>强度</translation></message>
<message><source>Strict: a brief outage or lost emptyDir data is unsafe</source><translation>严格模式：短暂中断或丢失 emptyDir 数据也算不安全</translation></message>
<message><source>Sweep</source><translation>逐一检查</translation></message>
<message><source>Switch &amp;before and after</source><translation>切换之前与之后(&amp;B)</translation></message>
<message><source>Switch off or on</source><translation>停用或启用</translation></message>
<message><source>Switch on %1</source><translation>开启 %1</translation></message>
<message><source>Switched on</source><translation>已开启</translation></message>
<message><source>Tab completes, Down lists what can come next, and Up recalls.</source><translation>Tab 补全，向下键列出可接的内容，向上键调出历史。</translation></message>
<message><source>Table to show</source><translation>要显示的表格</translation></message>
<message><source>Taint %1</source><translation>污点 %1</translation></message>
<message><source>Taints</source><translation>污点</translation></message>
<message><source>Taints of %1</source><translation>%1 的污点</translation></message>
<message><source>Take the analysis off the map</source><translation>从集群图上去掉分析结果</translation></message>
<message><source>Terminating</source><translation>终止中</translation></message>
<message><source>That breaks a disruption budget, which preemption avoids only where it can.</source><translation>这会违反干扰预算；抢占只会尽量避免违反。</translation></message>
<message><source>The API server would refuse %1</source><translation>API 服务器会拒绝 %1</translation></message>
<message><source>The API server would refuse its new pods: %1</source><translation>API 服务器会拒绝它的新 Pod：%1</translation></message>
<message><source>The add-on is off, so it will do nothing.</source><translation>该附加组件已关闭，因此不会起作用。</translation></message>
<message><source>The arithmetic</source><translation>计算过程</translation></message>
<message><source>The budget %1 selects %2 too, and a pod with two budgets can never be evicted.</source><translation>干扰预算 %1 也选中了 %2，而受两个预算约束的 Pod 永远无法被驱逐。</translation></message>
<message><source>The cluster after the steps</source><translation>执行步骤之后的集群</translation></message>
<message><source>The cluster before the steps</source><translation>执行步骤之前的集群</translation></message>
<message><source>The cluster disagrees about %1</source><translation>集群对 %1 的说法不同</translation></message>
<message><source>The cluster reported</source><translation>集群的报告</translation></message>
<message><source>The cluster's answer for %1 is from an earlier state</source><translation>集群对 %1 的答案来自较早的状态</translation></message>
<message><source>The connection is lost, so this is the last state that was seen. Trying again.&#10;The cause: %1</source><translation>连接已断开，当前显示的是最后看到的状态。正在重试。&#10;原因：%1</translation></message>
<message><source>The credential plugin says:</source><translation>凭据插件的输出：</translation></message>
<message><source>The host ports that the pod asks for must be free.</source><translation>Pod 要用的主机端口必须空闲。</translation></message>
<message><source>The input</source><translation>输入</translation></message>
<message><source>The input looks incomplete</source><translation>输入看起来不完整</translation></message>
<message><source>The map of the cluster</source><translation>集群图</translation></message>
<message><source>The map takes group=pool or a label, colour=workload|namespace|qos|priority|status, search=TEXT, nodes=fit|score, zoom=FACTOR, at=DURATION or show=map|nodes|pods, and not "%1".</source><translation>集群图接受 group=pool 或某个标签、colour=workload|namespace|qos|priority|status、search=TEXT、nodes=fit|score、zoom=FACTOR、at=DURATION 或 show=map|nodes|pods，不接受“%1”。</translation></message>
<message><source>The node must be able to attach the pod's volumes as well as those it has.</source><translation>除已有的卷之外，节点还必须能挂接此 Pod 的卷。</translation></message>
<message><source>The node must be in the zone of the pod's volumes.</source><translation>节点必须位于 Pod 的卷所在的可用区。</translation></message>
<message><source>The node that each replaces</source><translation>各自所替换的节点</translation></message>
<message><source>The node's labels must match the pod's nodeSelector and required node affinity.</source><translation>节点的标签必须匹配 Pod 的 nodeSelector 和硬性节点亲和性。</translation></message>
<message><source>The only node whose copies may be added. Return runs it.</source><translation>只允许添加该节点的副本。按回车运行。</translation></message>
<message><source>The pod already has the node %1. This is how it would be placed now.</source><translation>Pod 已有节点 %1。这里展示的是它现在会如何被调度。</translation></message>
<message><source>The pod has the scheduling gate %1, so it does not enter the queue, and no node is looked at until the gate is removed.</source><translation>Pod 带有调度门控 %1，因此不会进入队列；门控移除之前不会考察任何节点。</translation></message>
<message><source>The pod is nominated to %1, which is tried first and passes, so nothing is scored.</source><translation>Pod 已被提名到 %1，该节点最先被尝试且通过，因此不再打分。</translation></message>
<message><source>The pod must not take the skew of a DoNotSchedule spread past its maxSkew.</source><translation>Pod 不能使 DoNotSchedule 拓扑分布的偏差超过 maxSkew。</translation></message>
<message><source>The pod must tolerate each NoSchedule and NoExecute taint of the node.</source><translation>Pod 必须容忍节点上的每个 NoSchedule 和 NoExecute 污点。</translation></message>
<message><source>The pod runs only on nodes that have all of these labels.</source><translation>Pod 只会运行在带有全部这些标签的节点上。</translation></message>
<message><source>The pod stays Pending while its victims end, and then goes through another cycle. Pods of no higher priority cannot take the room meanwhile.</source><translation>在被抢占的 Pod 结束期间，此 Pod 保持 Pending，之后再经历一个调度周期。其间优先级不高于它的 Pod 不能占用这些空间。</translation></message>
<message><source>The pod stays Pending. It is tried again when the cluster changes in a way that could help, and at least every five minutes.</source><translation>Pod 保持 Pending。集群发生可能有帮助的变化时会重试，且至少每五分钟重试一次。</translation></message>
<message><source>The pod template of a Job that has started cannot change.</source><translation>已启动的 Job 不能修改 Pod 模板。</translation></message>
<message><source>The pod's node affinity names the only nodes worth trying.</source><translation>Pod 的节点亲和性已指明了仅有的几个值得尝试的节点。</translation></message>
<message><source>The pod's requests must fit in what the node has left after other pods' requests. Limits and real usage do not count.</source><translation>节点扣除其他 Pod 的请求后，剩余资源必须容得下此 Pod 的请求。限制和实际用量都不计入。</translation></message>
<message><source>The pod's spec.nodeName is set to %1, whose kubelet starts it. The scheduler never moves it again.</source><translation>Pod 的 spec.nodeName 被设为 %1，由该节点的 kubelet 启动它。调度器此后不会再移动它。</translation></message>
<message><source>The queue goes by priority, then by time of arrival. This pod's priority is %1.</source><translation>队列先按优先级、再按到达时间排序。此 Pod 的优先级是 %1。</translation></message>
<message><source>The request for %1 is above its limit.</source><translation>%1 的请求高于其限制。</translation></message>
<message><source>The same pool, simulated another way.</source><translation>同一节点池，换一种方式模拟。</translation></message>
<message><source>The scheduler counts the pod's requests on %1 from now on, so that the next pod's cycle can start while this one is bound.</source><translation>从现在起，调度器把此 Pod 的请求计入 %1，这样在绑定它的同时就能开始下一个 Pod 的调度周期。</translation></message>
<message><source>The scheduler has no say on this pod</source><translation>此 Pod 不由调度器决定</translation></message>
<message><source>The scheduler reserves the requests, whatever the pod really uses. A limit with no request is also the request.</source><translation>无论 Pod 实际用多少，调度器都按请求预留资源。只设限制不设请求时，限制即为请求。</translation></message>
<message><source>The scheduler says</source><translation>调度器的原话</translation></message>
<message><source>The scheduler would say</source><translation>调度器会这样说</translation></message>
<message><source>The script</source><translation>脚本</translation></message>
<message><source>The skew is how many more of the counted pods a domain has than the emptiest one.</source><translation>偏差是指某个拓扑域中被统计的 Pod 比最空的域多出几个。</translation></message>
<message><source>The step</source><translation>步骤</translation></message>
<message><source>The step appears here as you edit.</source><translation>编辑时，步骤会显示在这里。</translation></message>
<message><source>The step, as a command</source><translation>该步骤对应的命令</translation></message>
<message><source>The steps as real kubectl commands</source><translation>这些步骤对应的真实 kubectl 命令</translation></message>
<message><source>The steps deleted it.</source><translation>它已被步骤删除。</translation></message>
<message><source>The steps or the cluster have changed since this was worked out.</source><translation>得出此结果之后，步骤或集群已有变化。</translation></message>
<message><source>The steps would not survive a crash. %1</source><translation>程序崩溃时这些步骤将无法恢复。%1</translation></message>
<message><source>The text must hold one object.</source><translation>文本中必须恰好有一个对象。</translation></message>
<message><source>The total on all replicas. They share it, so each has less as they multiply.</source><translation>所有副本的总负载。负载由各副本分担，副本越多，每个分到的越少。</translation></message>
<message><source>The work could not be finished: %1</source><translation>计算未能完成：%1</translation></message>
<message><source>There is no %1 to select. Name a pod as pod/NAMESPACE/NAME, or a node as node/NAME.</source><translation>没有可选择的 %1。Pod 请写成 pod/NAMESPACE/NAME，节点请写成 node/NAME。</translation></message>
<message><source>There is no example named %1.</source><translation>没有名为 %1 的示例。</translation></message>
<message><source>There is no such node.</source><translation>没有这样的节点。</translation></message>
<message><source>There is no workload %1.</source><translation>没有工作负载 %1。</translation></message>
<message><source>These are the rules of %1, and an edit goes there.</source><translation>这些是 %1 的规则，编辑也会作用于它。</translation></message>
<message><source>These have nothing to check for this pod: %1.</source><translation>这些插件对此 Pod 没有要检查的内容：%1。</translation></message>
<message><source>These settings are the simulation's. The add-on's own objects are read from the cluster.</source><translation>这些是模拟用的设置。附加组件自身的对象从集群中读取。</translation></message>
<message><source>Things to try</source><translation>不妨试试</translation></message>
<message><source>This edits %1, and rolls its %2.</source><translation>这会编辑 %1，并滚动替换它的 %2。</translation></message>
<message><source>This edits %1. The pods that exist stay as they are, and only new ones change.</source><translation>这会编辑 %1。现有的 Pod 保持不变，只有新 Pod 会改变。</translation></message>
<message><source>This edits the step that sets it now.</source><translation>这会修改当前设置它的那个步骤。</translation></message>
<message><source>This ends its shift.</source><translation>这会结束它的转移。</translation></message>
<message><source>This evicts %1, whatever the budgets say.</source><translation>这会驱逐 %1，不受干扰预算约束。</translation></message>
<message><source>This input holds no nodes.&#10;Open it together with a dump of a cluster to see where its pods go.</source><translation>此输入中没有节点。&#10;请连同集群的转储一起打开，才能看到这些 Pod 会去哪里。</translation></message>
<message><source>This plan.</source><translation>本方案。</translation></message>
<message><source>This pod is left to the scheduler %1, whose profile is not in the input.</source><translation>此 Pod 由调度器 %1 负责，而输入中没有该调度器的配置方案。</translation></message>
<message><source>This pod may not preempt now.</source><translation>此 Pod 现在不能抢占。</translation></message>
<message><source>This pod's cycle has no stage %1.</source><translation>此 Pod 的调度周期没有阶段 %1。</translation></message>
<message><source>This scenario of %1 is kept. Open a cluster to try it on.</source><translation>这个含 %1的场景已保留。请打开一个集群来尝试它。</translation></message>
<message><source>This scenario of %1 was made on the context %2. Connect to it, or open another cluster.</source><translation>这个含 %1的场景是在上下文 %2 上创建的。请连接到它，或打开其他集群。</translation></message>
<message><source>This value was scrubbed, and the patch would have to hold it. Type the real one in its place.</source><translation>此值已脱敏，而补丁必须包含它。请在原处输入真实的值。</translation></message>
<message><source>Tidy the m&amp;ap</source><translation>整理集群图(&amp;A)</translation></message>
<message><source>Timeline</source><translation>时间线</translation></message>
<message><source>Timeout</source><translation>超时</translation></message>
<message><source>To</source><translation>到</translation></message>
<message><source>To &amp;version</source><translation>目标版本(&amp;V)</translation></message>
<message><source>To make a dump where the cluster can be reached:</source><translation>在能访问集群的地方这样生成转储：</translation></message>
<message><source>To see only what has changed</source><translation>只看有变化的部分</translation></message>
<message><source>Today %3 would win, with %2 points to its node's %1, mostly on %4. Kubernetes never moves a pod for that.</source><translation>现在 %3 会以 %2 分胜过它的节点的 %1 分，主要得益于%4。Kubernetes 不会为此迁移 Pod。</translation></message>
<message><source>Tolerates any key.</source><translation>容忍任意键。</translation></message>
<message><source>Tolerations</source><translation>容忍度</translation></message>
<message><source>Tolerations of %1</source><translation>%1 的容忍度</translation></message>
<message><source>Topology key</source><translation>拓扑键</translation></message>
<message><source>Topology spread</source><translation>拓扑分布</translation></message>
<message><source>Topology spread of %1</source><translation>%1 的拓扑分布</translation></message>
<message><source>Total</source><translation>总量</translation></message>
<message><source>Traffic…</source><translation>流量…</translation></message>
<message><source>Try</source><translation>试一试</translation></message>
<message><source>Try these steps</source><translation>试试这些步骤</translation></message>
<message><source>Type a step</source><translation>输入步骤</translation></message>
<message><source>Undo</source><translation>撤销</translation></message>
<message><source>Unknown</source><translation>未知</translation></message>
<message><source>Unknown in %1 of %2 runs</source><translation>%2 次中 %1 次未知</translation></message>
<message><source>Unsafe</source><translation>不安全</translation></message>
<message><source>Unsafe in %1 of %2 runs</source><translation>%2 次中 %1 次不安全</translation></message>
<message><source>Unsafe.</source><translation>不安全。</translation></message>
<message><source>Upgrade</source><translation>升级</translation></message>
<message><source>Use another kubeconfig…</source><translation>使用其他 kubeconfig…</translation></message>
<message><source>Use as a step</source><translation>用作步骤</translation></message>
<message><source>Use as steps</source><translation>用作步骤</translation></message>
<message><source>Use at least</source><translation>至少使用</translation></message>
<message><source>Use the open cluster</source><translation>使用已打开的集群</translation></message>
<message><source>Used by %1</source><translation>被 %1 使用</translation></message>
<message><source>Value</source><translation>值</translation></message>
<message><source>Values</source><translation>值</translation></message>
<message><source>Verdict</source><translation>结论</translation></message>
<message><source>Views of the outcome</source><translation>结果视图</translation></message>
<message><source>Volume %1</source><translation>卷 %1</translation></message>
<message><source>Volume in use</source><translation>卷被占用</translation></message>
<message><source>Volume limit</source><translation>卷数上限</translation></message>
<message><source>Volume zone</source><translation>卷的可用区</translation></message>
<message><source>Volumes</source><translation>卷</translation></message>
<message><source>Warning</source><translation>警告</translation></message>
<message><source>Warning: %1</source><translation>警告：%1</translation></message>
<message><source>Wave</source><translation>批次</translation></message>
<message><source>Waves</source><translation>批次</translation></message>
<message><source>Weight</source><translation>权重</translation></message>
<message><source>Weight of %1</source><translation>%1 的权重</translation></message>
<message><source>Weight of required pod affinity</source><translation>硬性 Pod 亲和性的权重</translation></message>
<message><source>What</source><translation>内容</translation></message>
<message><source>What can be done to it</source><translation>可对它执行的操作</translation></message>
<message><source>What happened</source><translation>实际结果</translation></message>
<message><source>What happens</source><translation>经过</translation></message>
<message><source>What if</source><translation>假如</translation></message>
<message><source>What if, on %1</source><translation>%1 上的假设推演</translation></message>
<message><source>What if?</source><translation>假如……？</translation></message>
<message><source>What is selected</source><translation>所选对象</translation></message>
<message><source>What is selected exists only after the steps.</source><translation>所选对象在执行步骤之后才存在。</translation></message>
<message><source>What this stage concerns</source><translation>此阶段涉及的内容</translation></message>
<message><source>What you are editing has changed since you began, and this would overwrite that. %1</source><translation>你正在编辑的对象在此期间已有变化，继续会覆盖那些变化。%1</translation></message>
<message><source>When it cannot be met</source><translation>无法满足时</translation></message>
<message><source>Whole cluster</source><translation>整个集群</translation></message>
<message><source>Whole pod</source><translation>整个 Pod</translation></message>
<message><source>Whose YAML to show</source><translation>显示谁的 YAML</translation></message>
<message><source>Why</source><translation>原因</translation></message>
<message><source>With %1 healthy and %2 needed, </source><translation>健康 %1 个，需要 %2 个，</translation></message>
<message><source>With fewer domains than its minimum of %1, the emptiest counts as 0.</source><translation>拓扑域少于下限 %1 个，因此最空的域按 0 计。</translation></message>
<message><source>Without %1: %2 Ready at once, %3 after failover, %4 after manual cleanup%5.</source><translation>失去 %1 时：故障当时 %2 个就绪，故障转移后 %3 个，手动清理后 %4 个%5。</translation></message>
<message><source>Without a zone, and never failed here: %1.</source><translation>没有可用区，此处不会故障：%1。</translation></message>
<message><source>Working</source><translation>正在计算</translation></message>
<message><source>Working it out…</source><translation>正在计算…</translation></message>
<message><source>Working out the cluster</source><translation>正在计算集群</translation></message>
<message><source>Workload</source><translation>工作负载</translation></message>
<message><source>Workloads</source><translation>工作负载</translation></message>
<message><source>Worse</source><translation>变差之处</translation></message>
<message><source>YAML</source><translation>YAML</translation></message>
<message><source>YAML and JSON (*.yaml *.yml *.json);;All files (*)</source><translation>YAML 和 JSON (*.yaml *.yml *.json);;所有文件 (*)</translation></message>
<message><source>YAML of the selection</source><translation>所选对象的 YAML</translation></message>
<message><source>You have %1 that you have not saved.</source><translation>你有 %1尚未保存。</translation></message>
<message><source>You have %1 that you have not saved. They can be tried on the other cluster too.</source><translation>你有 %1尚未保存。它们也可以在另一个集群上尝试。</translation></message>
<message><source>You were right.</source><translation>你答对了。</translation></message>
<message><source>Your prediction</source><translation>你的预测</translation></message>
<message><source>Z, Ctrl+A</source><translation>Z、Ctrl+A</translation></message>
<message><source>Zone</source><translation>可用区</translation></message>
<message><source>Zone by zone</source><translation>逐个可用区</translation></message>
<message><source>Zone, then &amp;pool</source><translation>可用区，再按节点池(&amp;P)</translation></message>
<message><source>Zone, then a label</source><translation>可用区，再按标签</translation></message>
<message><source>Zones</source><translation>可用区</translation></message>
<message><source>Zoom &amp;in</source><translation>放大(&amp;I)</translation></message>
<message><source>Zoom &amp;out</source><translation>缩小(&amp;O)</translation></message>
<message><source>Zoom in</source><translation>放大</translation></message>
<message><source>Zoom in, out, or to the whole</source><translation>放大、缩小或显示全图</translation></message>
<message><source>Zoom out</source><translation>缩小</translation></message>
<message><source>a class has this name</source><translation>已有优先级类使用此名称</translation></message>
<message><source>a day</source><translation>每天</translation></message>
<message><source>a month</source><translation>每月</translation></message>
<message><source>a node has this name</source><translation>已有节点使用此名称</translation></message>
<message><source>a node label</source><translation>节点标签</translation></message>
<message><source>a second</source><translation>每秒</translation></message>
<message><source>absent</source><translation>未安装</translation></message>
<message><source>after %1, %2: %3</source><translation>执行 %1之后，%2：%3</translation></message>
<message><source>after an assumed start-up of %1</source><translation>假定启动耗时 %1</translation></message>
<message><source>after the original</source><translation>按原节点命名</translation></message>
<message><source>agrees with the cluster</source><translation>与集群一致</translation></message>
<message><source>allowed</source><translation>允许</translation></message>
<message><source>an hour</source><translation>每小时</translation></message>
<message><source>and %1 more</source><translation>另有 %1 个</translation></message>
<message><source>and %L1 more</source><translation>另有 %L1 个</translation></message>
<message><source>another file</source><translation>其他文件</translation></message>
<message><source>any effect</source><translation>任意效果</translation></message>
<message><source>any key</source><translation>任意键</translation></message>
<message><source>any labels, or app=web</source><translation>任意标签，或 app=web</translation></message>
<message><source>arrived</source><translation>新迁入</translation></message>
<message><source>as it was at %1</source><translation>%1 时的状态</translation></message>
<message><source>at least this many available</source><translation>至少可用的数量</translation></message>
<message><source>at most this many unavailable</source><translation>至多不可用的数量</translation></message>
<message><source>attracts it</source><translation>吸引它</translation></message>
<message><source>before</source><translation>之前</translation></message>
<message><source>before the steps</source><translation>执行步骤之前</translation></message>
<message><source>begun</source><translation>已开始</translation></message>
<message><source>below minimum</source><translation>低于下限</translation></message>
<message><source>blocked</source><translation>阻塞</translation></message>
<message><source>bound</source><translation>已绑定</translation></message>
<message><source>brief outage</source><translation>短暂中断</translation></message>
<message><source>budget blocks at minimum</source><translation>缩到下限时预算阻塞</translation></message>
<message><source>budget blocks now</source><translation>预算当前阻塞</translation></message>
<message><source>budget broken</source><translation>违反干扰预算</translation></message>
<message><source>budget matches nothing</source><translation>预算未匹配任何 Pod</translation></message>
<message><source>budget never allows</source><translation>预算永不允许驱逐</translation></message>
<message><source>budget overlap</source><translation>预算重叠</translation></message>
<message><source>built in</source><translation>内置</translation></message>
<message><source>chosen</source><translation>已选中</translation></message>
<message><source>container</source><translation>容器</translation></message>
<message><source>copied from its limit</source><translation>取自其限制</translation></message>
<message><source>cordoned</source><translation>已封锁</translation></message>
<message><source>cpu</source><translation>cpu</translation></message>
<message><source>critical best effort</source><translation>关键 Pod 是 BestEffort</translation></message>
<message><source>current</source><translation>当前</translation></message>
<message><source>deleted</source><translation>已删除</translation></message>
<message><source>disk pressure</source><translation>磁盘压力</translation></message>
<message><source>disruption budget in %1</source><translation>%1 中的干扰预算</translation></message>
<message><source>domains</source><translation>个拓扑域</translation></message>
<message><source>drain blocked</source><translation>腾空受阻</translation></message>
<message><source>drained</source><translation>已腾空</translation></message>
<message><source>draining</source><translation>腾空中</translation></message>
<message><source>during the steps</source><translation>步骤执行期间</translation></message>
<message><source>each pod's own</source><translation>各 Pod 自己的设置</translation></message>
<message><source>edit step</source><translation>编辑步骤</translation></message>
<message><source>emptydir lost</source><translation>丢失 emptyDir 数据</translation></message>
<message><source>error</source><translation>错误</translation></message>
<message><source>eviction refused</source><translation>驱逐被拒绝</translation></message>
<message><source>finished</source><translation>已结束</translation></message>
<message><source>fits</source><translation>可容纳</translation></message>
<message><source>fits, by score</source><translation>可容纳，按得分</translation></message>
<message><source>fits, with a score of %1</source><translation>可容纳，得分 %1</translation></message>
<message><source>for ever</source><translation>永久</translation></message>
<message><source>forbidden</source><translation>不允许</translation></message>
<message><source>found %1</source><translation>找到 %1</translation></message>
<message><source>full</source><translation>已满</translation></message>
<message><source>full or crowded</source><translation>已满或拥挤</translation></message>
<message><source>give a duration with its unit, such as 90s or 5m</source><translation>请输入带单位的时长，例如 90s 或 5m</translation></message>
<message><source>give a number of pods, or a percentage such as 25%</source><translation>请输入 Pod 数量，或 25% 这样的百分比</translation></message>
<message><source>give a whole number</source><translation>请输入整数</translation></message>
<message><source>give a whole number from %L1 to %L2</source><translation>请输入 %L1 到 %L2 之间的整数</translation></message>
<message><source>give an amount such as 250m, 2 or 512Mi</source><translation>请输入 250m、2 或 512Mi 这样的数量</translation></message>
<message><source>gpu</source><translation>gpu</translation></message>
<message><source>how much a running pod's required affinity draws a new pod to it</source><translation>运行中 Pod 的硬性亲和性对新 Pod 的吸引力</translation></message>
<message><source>hpa without requests</source><translation>HPA 缺少资源请求</translation></message>
<message><source>in</source><translation>位于</translation></message>
<message><source>in the cluster</source><translation>集群中已有</translation></message>
<message><source>in the running</source><translation>仍在候选</translation></message>
<message><source>in the same %1 as pods with %2</source><translation>与带有 %2 的 Pod 位于同一 %1</translation></message>
<message><source>init container</source><translation>Init 容器</translation></message>
<message><source>injected</source><translation>注入的</translation></message>
<message><source>is</source><translation>为</translation></message>
<message><source>is above</source><translation>大于</translation></message>
<message><source>is below</source><translation>小于</translation></message>
<message><source>is not</source><translation>不为</translation></message>
<message><source>is not set</source><translation>不存在</translation></message>
<message><source>is set</source><translation>存在</translation></message>
<message><source>it fits, and scores best here</source><translation>此节点能容纳它，且得分最高</translation></message>
<message><source>it has finished terminating</source><translation>它已终止完毕</translation></message>
<message><source>it has recovered</source><translation>它已恢复</translation></message>
<message><source>it replaces one from %1, and scores best here</source><translation>它替代 %1 上的一个 Pod，且在此得分最高</translation></message>
<message><source>its room is not known</source><translation>容量未知</translation></message>
<message><source>its work is assumed to be done</source><translation>假定它的工作已完成</translation></message>
<message><source>key</source><translation>键</translation></message>
<message><source>key=value, or key- to drop one</source><translation>key=value；用 key- 去掉一个</translation></message>
<message><source>key=value:NoSchedule, or key- to drop one</source><translation>key=value:NoSchedule；用 key- 去掉一个</translation></message>
<message><source>kubectl drain, scale, wait…</source><translation>kubectl drain、scale、wait…</translation></message>
<message><source>kubewhatif never runs them. Read them before you do.</source><translation>kubewhatif 从不运行它们。你在运行之前请先阅读。</translation></message>
<message><source>labels compared with this pod's, such as pod-template-hash</source><translation>与此 Pod 比较的标签，例如 pod-template-hash</translation></message>
<message><source>launched</source><translation>新启动</translation></message>
<message><source>left</source><translation>已迁出</translation></message>
<message><source>limit</source><translation>限制</translation></message>
<message><source>made-up data</source><translation>虚构数据</translation></message>
<message><source>matching</source><translation>匹配</translation></message>
<message><source>may always be evicted</source><translation>总是可以驱逐</translation></message>
<message><source>may be evicted while the budget is met</source><translation>预算满足时可以驱逐</translation></message>
<message><source>mem</source><translation>内存</translation></message>
<message><source>memory pressure</source><translation>内存压力</translation></message>
<message><source>move step</source><translation>移动步骤</translation></message>
<message><source>namespace</source><translation>命名空间</translation></message>
<message><source>never by the kubelet, as it is critical</source><translation>它是关键 Pod，kubelet 永不驱逐</translation></message>
<message><source>never preempts</source><translation>从不抢占</translation></message>
<message><source>never, or 5m</source><translation>永不，或 5m</translation></message>
<message><source>new</source><translation>新增</translation></message>
<message><source>no %1</source><translation>无 %1</translation></message>
<message><source>no file</source><translation>无文件</translation></message>
<message><source>no network</source><translation>网络不可用</translation></message>
<message><source>no node has this name</source><translation>没有节点使用此名称</translation></message>
<message><source>no pod may be evicted now.</source><translation>现在不能驱逐任何 Pod。</translation></message>
<message><source>no pod that a drain evicts is left</source><translation>腾空需要驱逐的 Pod 都已离开</translation></message>
<message><source>no requests</source><translation>无资源请求</translation></message>
<message><source>no timestamps</source><translation>无时间戳</translation></message>
<message><source>no zone</source><translation>无可用区</translation></message>
<message><source>node not ready</source><translation>节点未就绪</translation></message>
<message><source>nominated</source><translation>已提名</translation></message>
<message><source>none</source><translation>无</translation></message>
<message><source>none, so nothing replaces it</source><translation>无，因此不会被重建</translation></message>
<message><source>not chosen</source><translation>未选中</translation></message>
<message><source>not counted</source><translation>未计入</translation></message>
<message><source>not evicted</source><translation>未被驱逐</translation></message>
<message><source>not in its template</source><translation>不在其模板中</translation></message>
<message><source>not in the input</source><translation>不在输入中</translation></message>
<message><source>not in the same %1 as pods with %2</source><translation>不与带有 %2 的 Pod 位于同一 %1</translation></message>
<message><source>not known</source><translation>未知</translation></message>
<message><source>not ready</source><translation>未就绪</translation></message>
<message><source>not there yet</source><translation>尚不存在</translation></message>
<message><source>not tried</source><translation>未尝试</translation></message>
<message><source>note</source><translation>备注</translation></message>
<message><source>nothing matches</source><translation>没有匹配项</translation></message>
<message><source>now %1</source><translation>现为 %1</translation></message>
<message><source>number %1 of %2 to go if its node runs short of memory</source><translation>节点内存不足时，它在 %2 个中第 %1 个被驱逐</translation></message>
<message><source>one value, or a, b</source><translation>一个值，或 a, b</translation></message>
<message><source>open steps</source><translation>打开步骤</translation></message>
<message><source>or else</source><translation>否则</translation></message>
<message><source>out</source><translation>已排除</translation></message>
<message><source>packs pods tightly</source><translation>倾向装箱</translation></message>
<message><source>passes</source><translation>通过</translation></message>
<message><source>paused, %1</source><translation>已暂停，%1</translation></message>
<message><source>percent; 0 adapts to the cluster's size</source><translation>%；0 表示随集群规模调整</translation></message>
<message><source>permitted</source><translation>已批准</translation></message>
<message><source>pod cannot return</source><translation>Pod 无法重建</translation></message>
<message><source>pod in %1</source><translation>%1 中的 Pod</translation></message>
<message><source>pod lost</source><translation>Pod 丢失</translation></message>
<message><source>pods</source><translation>Pod</translation></message>
<message><source>pods arrived</source><translation>有 Pod 迁入</translation></message>
<message><source>pods of lower priority make room for it</source><translation>优先级更低的 Pod 为它让位</translation></message>
<message><source>pool</source><translation>节点池</translation></message>
<message><source>pool without taint</source><translation>专用节点池没有污点</translation></message>
<message><source>prefers a spread by %1, maxSkew %2</source><translation>偏好按 %1 分布，maxSkew %2</translation></message>
<message><source>priority</source><translation>优先级</translation></message>
<message><source>priority %1</source><translation>优先级 %1</translation></message>
<message><source>read-only</source><translation>只读</translation></message>
<message><source>refused: %1</source><translation>被拒绝：%1</translation></message>
<message><source>remove all steps</source><translation>移除全部步骤</translation></message>
<message><source>remove step</source><translation>移除步骤</translation></message>
<message><source>removed</source><translation>已移除</translation></message>
<message><source>removed here</source><translation>在此被排除</translation></message>
<message><source>repels it</source><translation>排斥它</translation></message>
<message><source>replace the steps</source><translation>替换步骤</translation></message>
<message><source>replaced by</source><translation>替换为</translation></message>
<message><source>replicas in one zone</source><translation>副本都在同一可用区</translation></message>
<message><source>replicas on one node</source><translation>副本都在同一节点</translation></message>
<message><source>request</source><translation>请求</translation></message>
<message><source>reserved</source><translation>已预留</translation></message>
<message><source>resource</source><translation>资源</translation></message>
<message><source>rollout deadlock</source><translation>滚动更新死锁</translation></message>
<message><source>rollout stalled</source><translation>滚动更新停滞</translation></message>
<message><source>runs here</source><translation>运行于此</translation></message>
<message><source>s</source><translation>秒</translation></message>
<message><source>schedule anyway</source><translation>仍然调度</translation></message>
<message><source>score %1</source><translation>得分 %1</translation></message>
<message><source>scores by a curve of its own</source><translation>按自定义曲线打分</translation></message>
<message><source>seconds</source><translation>秒</translation></message>
<message><source>seed %1</source><translation>随机种子 %1</translation></message>
<message><source>shifted</source><translation>已转移</translation></message>
<message><source>sidecar</source><translation>边车容器</translation></message>
<message><source>simulated</source><translation>模拟生成</translation></message>
<message><source>skew would be %1</source><translation>偏差将为 %1</translation></message>
<message><source>solved</source><translation>已完成</translation></message>
<message><source>spread by %1, maxSkew %2</source><translation>按 %1 分布，maxSkew %2</translation></message>
<message><source>spread violated</source><translation>违反拓扑分布</translation></message>
<message><source>spreads pods out</source><translation>倾向分散 Pod</translation></message>
<message><source>stale, %1</source><translation>已过时，%1</translation></message>
<message><source>stale, so left out: %1 is gone</source><translation>已失效，不再执行：%1 已不存在</translation></message>
<message><source>standard input</source><translation>标准输入</translation></message>
<message><source>status</source><translation>状态</translation></message>
<message><source>stay Pending</source><translation>保持 Pending</translation></message>
<message><source>step %1</source><translation>步骤 %1</translation></message>
<message><source>step blocked</source><translation>步骤受阻</translation></message>
<message><source>step refused</source><translation>步骤被拒绝</translation></message>
<message><source>still pending</source><translation>仍处于 Pending</translation></message>
<message><source>such as 500G or 2T</source><translation>例如 500G 或 2T</translation></message>
<message><source>such as 6 for cpu, 12Gi for memory, or 1.5k requests</source><translation>例如 cpu 填 6，内存填 12Gi，请求数填 1.5k</translation></message>
<message><source>switch off %1</source><translation>关闭 %1</translation></message>
<message><source>switch on %1</source><translation>开启 %1</translation></message>
<message><source>switch step off</source><translation>停用步骤</translation></message>
<message><source>switch step on</source><translation>启用步骤</translation></message>
<message><source>switched off</source><translation>已停用</translation></message>
<message><source>taint %1</source><translation>污点 %1</translation></message>
<message><source>tainted</source><translation>有污点</translation></message>
<message><source>template does not fit</source><translation>模板放不下</translation></message>
<message><source>terminating</source><translation>终止中</translation></message>
<message><source>the LimitRange's default</source><translation>LimitRange 的默认值</translation></message>
<message><source>the cluster as of %1</source><translation>截至 %1 的集群</translation></message>
<message><source>the pod's own</source><translation>Pod 自己的命名空间</translation></message>
<message><source>the steps</source><translation>步骤所致</translation></message>
<message><source>the taint's key</source><translation>污点的键</translation></message>
<message><source>there is no cluster to open. Name its files, or give --context.</source><translation>没有可打开的集群。请指定它的文件，或给出 --context。</translation></message>
<message><source>there is no display. Use --screenshot OUT.png, or kubectl-whatif for text.</source><translation>没有显示器。请使用 --screenshot OUT.png，或用 kubectl-whatif 获得文本输出。</translation></message>
<message><source>to replace %1</source><translation>用于替代 %1</translation></message>
<message><source>try a fix</source><translation>尝试修复方案</translation></message>
<message><source>under 1 min old</source><translation>不到 1 分钟前</translation></message>
<message><source>under pressure</source><translation>有压力</translation></message>
<message><source>use %1</source><translation>使用 %1</translation></message>
<message><source>value, or none</source><translation>值，可留空</translation></message>
<message><source>volume</source><translation>卷</translation></message>
<message><source>volumes ready</source><translation>卷已就绪</translation></message>
<message><source>warning</source><translation>警告</translation></message>
<message><source>was here</source><translation>原来在此</translation></message>
<message><source>webhook on one node</source><translation>Webhook 只在一个节点上</translation></message>
<message><source>while it is resized</source><translation>调整大小期间</translation></message>
<message><source>width is cpu</source><translation>宽度表示 cpu</translation></message>
<message><source>with weight</source><translation>权重</translation></message>
<message><source>working…</source><translation>计算中…</translation></message>
<message><source>workload</source><translation>工作负载</translation></message>
<message><source>workload down</source><translation>工作负载中断</translation></message>
<message><source>workload short</source><translation>工作负载副本不足</translation></message>
<message><source>zone</source><translation>可用区</translation></message>
<message><source>× the score of %1</source><translation>× %1 的得分</translation></message>
<message><source>×%1</source><translation>×%1</translation></message>
<message><source>↘ %1 arrived</source><translation>↘ 迁入 %1</translation></message>
<message><source>−%L1</source><translation>−%L1</translation></message>
<message><source>● live</source><translation>● 实时</translation></message>
</context>
</TS>
