format: kubewhatif-lesson
version: 1
title:
  en: Which node gets the pod?
  zh: Pod 会落在哪个节点？
topic:
  en: Filter, score and bind
  zh: 过滤、打分与绑定
intro:
  en: >-
    The scheduler places one pod at a time. It filters out the nodes that cannot take the pod, scores the rest, and
    binds the pod to the best.

    `node-a` has 2 CPUs and `node-b` has 4; both are empty. `node-c` has 8, of which `db` requests 4.5. A new `report`
    pod will request 2.5.
  zh: |-
    调度器每次放置一个 Pod：先过滤掉放不下它的节点，再给剩下的节点打分，最后把它绑定到得分最高的节点。
    `node-a` 有 2 个 CPU，`node-b` 有 4 个，两者都空着。`node-c` 有 8 个，其中 4.5 个已被 `db` 请求。新的 `report` Pod 将请求 2.5 个。

prediction:
  question:
    en: Where does the `report` pod go?
    zh: "`report` Pod 会被放到哪里？"
  steps: |
    scale deployment report --replicas=1
  choices:
    - text:
        en: To node-a, the first in the list
        zh: node-a，它排在最前面
      when: {ready: deployment/report, at: node-a, is: 1}
    - text:
        en: To node-b, which is empty
        zh: node-b，它是空的
      when: {ready: deployment/report, at: node-b, is: 1}
    - text:
        en: To node-c, the largest
        zh: node-c，它最大
      when: {ready: deployment/report, at: node-c, is: 1}
  explanation:
    en: >-
      `node-a` is filtered out: 2.5 CPUs do not fit in 2. The other two are scored, and by default the node with the
      larger share left free wins. Neither order nor size counts as such.

      Select the `report` pod and open Nodes × rules, under the map, to see each filter and score.
    zh: |-
      `node-a` 被过滤掉了：2 个 CPU 容不下 2.5 个的请求。另外两个节点参与打分，默认情况下，放入后空闲比例更高的节点胜出。顺序和大小本身都不起作用。
      选中 `report` Pod，再打开集群图下方的“节点 × 规则”，可以看到每项过滤和得分。

goal:
  text:
    en: "`report` reads a lot from `db`. Make it run on `node-c`."
    zh: "`report` 要从 `db` 读取大量数据。请让它运行在 `node-c` 上。"
  after: |
    scale deployment report --replicas=1
  conditions:
    - text:
        en: report runs on node-c
        zh: report 运行在 node-c 上
      ready: deployment/report
      at: node-c
      atLeast: 1
    - text:
        en: Every workload has all its pods Ready
        zh: 所有工作负载的 Pod 全部就绪
      healthy: all
  allow: [configure scheduler]

hints:
  - en: You can narrow what passes the filter, or change what scores best.
    zh: 可以收紧过滤条件，也可以改变打分方式。
  - en: >-
      Right-click the `report` pod and edit its node selector. Each node has the label `kubernetes.io/hostname`.
    zh: 右键单击 `report` Pod，编辑它的节点选择算符。每个节点都有 `kubernetes.io/hostname` 标签。

solutions:
  - text:
      en: A node selector filters out every other node.
      zh: 节点选择算符会过滤掉其他所有节点。
    steps: |
      patch deployment report -p '{"spec":{"template":{"spec":{"nodeSelector":{"kubernetes.io/hostname":"node-c"}}}}}'
  - text:
      en: Or score the fullest node highest.
      zh: 也可以让最满的节点得分最高。
    steps: |
      configure scheduler scoringStrategy=MostAllocated

cheats:
  - steps: |
      delete deployment db
  - steps: |
      delete node node-b
  - steps: |
      scale deployment db --replicas=0
  - steps: |
      patch deployment report -p '{"spec":{"template":{"spec":{"nodeName":"node-c"}}}}'
---
apiVersion: v1
kind: Node
metadata:
  name: node-a
  labels: {kubernetes.io/hostname: node-a}
status:
  allocatable: {cpu: "2", memory: 8Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: node-b
  labels: {kubernetes.io/hostname: node-b}
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: node-c
  labels: {kubernetes.io/hostname: node-c}
status:
  allocatable: {cpu: "8", memory: 32Gi, pods: "110"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: db}
spec:
  replicas: 1
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers:
        - {name: db, image: "db:1", resources: {requests: {cpu: 4500m, memory: 18Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: report}
spec:
  replicas: 0
  selector: {matchLabels: {app: report}}
  template:
    metadata: {labels: {app: report}}
    spec:
      containers:
        - {name: report, image: "report:1", resources: {requests: {cpu: 2500m, memory: 10Gi}}}
