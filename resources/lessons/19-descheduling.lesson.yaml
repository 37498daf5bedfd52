format: kubewhatif-lesson
version: 1
title:
  en: A new node joins
  zh: 新节点加入
topic:
  en: Descheduling
  zh: 重调度
intro:
  en: >-
    The 6 pods of `web` crowd two nodes, 3 on each. They have a preferred spread over nodes, with `maxSkew: 1`, and a
    PDB with `maxUnavailable: 1`.

    The cluster also holds a policy for the descheduler, which is not running.
  zh: |-
    `web` 的 6 个 Pod 挤在两个节点上，每个节点 3 个。它们带有按节点分布的偏好（`maxSkew: 1`），PDB 是 `maxUnavailable: 1`。
    集群里还有一份重调度器（descheduler）的策略，但重调度器没有运行。

prediction:
  question:
    en: A third node joins. How many `web` pods does it have ten minutes later?
    zh: 第三个节点加入。十分钟后它上面有几个 `web` Pod？
  steps: |
    add node node-c --like node-a
    wait 10m
  choices:
    - text:
        en: "None: all stay where they are"
        zh: 一个也没有：全都留在原处
      when: {ready: deployment/web, at: node-c, is: 0}
    - text:
        en: "1: the budget lets one move"
        zh: "1 个：预算允许迁移一个"
      when: {ready: deployment/web, at: node-c, is: 1}
    - text:
        en: "2: the spread evens out"
        zh: "2 个：分布变得均匀"
      when: {ready: deployment/web, at: node-c, is: 2}
  explanation:
    en: >-
      The scheduler decides once, when a pod is created. Spread rules, strict or not, are never checked again, so
      nothing moves to a new or recovered node.

      The descheduler fills that gap. It evicts badly placed pods, within their budgets, and leaves their replacements
      to the scheduler.
    zh: |-
      调度器只在 Pod 创建时做一次决定。分布规则无论是否严格，之后都不再检查，所以不会有 Pod 迁往新加入或刚恢复的节点。
      重调度器弥补了这个缺口：它在预算允许的范围内驱逐位置不佳的 Pod，再由调度器放置替代它们的 Pod。

goal:
  text:
    en: Even `web` out over the three nodes, within its budget.
    zh: 在预算允许的范围内，让 `web` 均匀分布到三个节点上。
  before: |
    add node node-c --like node-a
  conditions:
    - text:
        en: No node has more than 2 web pods
        zh: 每个节点上的 web Pod 不超过 2 个
      mostTogether: deployment/web
      atMost: 2
    - text:
        en: web never has fewer than 5 Ready pods
        zh: web 的就绪 Pod 始终不少于 5 个
      lowestReady: deployment/web
      atLeast: 5
    - text:
        en: Every workload has all its pods Ready
        zh: 所有工作负载的 Pod 全部就绪
      healthy: all
  allow: [configure descheduler]

hints:
  - en: The Add-ons menu runs the descheduler once. Its policy has the strategy `RemoveDuplicates`.
    zh: 通过“附加组件”菜单可以运行一次重调度器。它的策略是 `RemoveDuplicates`。
  - en: The budget lets one pod go in each cycle.
    zh: 预算在每一轮中只放走一个 Pod。

solutions:
  - text:
      en: Two cycles move two pods.
      zh: 运行两轮，迁移两个 Pod。
    steps: |
      deschedule
      deschedule
  - text:
      en: Or leave it running.
      zh: 也可以让它持续运行。
    steps: |
      configure descheduler enabled=true

cheats:
  - steps: |
      delete pdb web
      deschedule
  - steps: |
      delete pods -l app=web
  - steps: |
      scale deployment web --replicas=4
      scale deployment web --replicas=6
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
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 6
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: {matchLabels: {app: web}}
      containers:
        - {name: web, image: "web:1", resources: {requests: {cpu: 1, memory: 2Gi}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
---
apiVersion: descheduler/v1alpha2
kind: DeschedulerPolicy
profiles:
  - name: even-out
    pluginConfig:
      - {name: DefaultEvictor, args: {nodeFit: true}}
      - {name: RemoveDuplicates}
    plugins:
      balance: {enabled: [RemoveDuplicates]}
