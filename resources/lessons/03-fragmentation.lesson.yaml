format: kubewhatif-lesson
version: 1
title:
  en: Plenty of CPU in all
  zh: CPU 总量很充足
topic:
  en: Fragmentation
  zh: 资源碎片
intro:
  en: >-
    Three nodes have 4 CPUs each, and each runs one `web` pod that requests 1.5. That leaves 7.5 of the 12 CPUs free.

    A `report` pod will request 3.
  zh: |-
    三个节点各有 4 个 CPU，每个节点上运行着一个请求 1.5 个 CPU 的 `web` Pod。12 个 CPU 中还有 7.5 个空闲。
    `report` Pod 将请求 3 个。

prediction:
  question:
    en: What happens to the `report` pod?
    zh: "`report` Pod 会怎样？"
  steps: |
    scale deployment report --replicas=1
  choices:
    - text:
        en: It runs, and nothing else moves
        zh: 它能运行，其他 Pod 不动
      when:
        - {ready: deployment/report, is: 1}
        - {removed: deployment/web, is: 0}
    - text:
        en: The scheduler moves a web pod to make room
        zh: 调度器挪走一个 web Pod，给它腾地方
      when: {removed: deployment/web, atLeast: 1}
    - text:
        en: It stays Pending
        zh: 它一直处于 Pending
      when: {pending: deployment/report, is: 1}
  explanation:
    en: >-
      A pod must fit on one node, and the largest gap is 2.5 CPUs. The total that is free says nothing.

      The scheduler never rearranges running pods to close gaps. It removes a pod only for one of higher priority.
    zh: |-
      一个 Pod 必须完整地放进一个节点，而最大的空隙只有 2.5 个 CPU。空闲总量说明不了问题。
      调度器不会为了整理碎片而重排正在运行的 Pod，只会为优先级更高的 Pod 移除它们。

goal:
  text:
    en: Make room for `report`, without a new node or a smaller request.
    zh: 为 `report` 腾出位置，不能新增节点，也不能调低请求。
  after: |
    scale deployment report --replicas=1
  conditions:
    - text:
        en: report runs
        zh: report 正在运行
      ready: deployment/report
      atLeast: 1
    - text:
        en: Every workload has all its pods Ready
        zh: 所有工作负载的 Pod 全部就绪
      healthy: all

hints:
  - en: Two `web` pods fit on one node.
    zh: 一个节点放得下两个 `web` Pod。
  - en: Right-click a node and drain it. Then uncordon it, so that it takes pods again.
    zh: 右键单击一个节点并将它腾空（drain），然后解除封锁（uncordon），让它重新接收 Pod。

solutions:
  - text:
      en: Empty one node, and open it again.
      zh: 清空一个节点，再重新开放它。
    steps: |
      drain node-c
      uncordon node-c
  - text:
      en: Or let `report` preempt a `web` pod, whose replacement fits elsewhere.
      zh: 也可以让 `report` 抢占一个 `web` Pod，后者的替代者在别处放得下。
    steps: |
      patch deployment report -p '{"spec":{"template":{"spec":{"priorityClassName":"urgent"}}}}'

cheats:
  - steps: |
      scale deployment web --replicas=2
  - steps: |
      set resources deployment report --requests=cpu=2
  - steps: |
      add node --like node-a
  - steps: |
      scale deployment web --replicas=0
      scale deployment report --replicas=1
      scale deployment web --replicas=3
---
apiVersion: v1
kind: Node
metadata:
  name: node-a
  labels: {kubernetes.io/hostname: node-a}
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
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
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: urgent}
value: 1000
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - {name: web, image: "web:1", resources: {requests: {cpu: 1500m, memory: 2Gi}}}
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
        - {name: report, image: "report:1", resources: {requests: {cpu: 3, memory: 4Gi}}}
