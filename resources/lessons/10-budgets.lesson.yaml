format: kubewhatif-lesson
version: 1
title:
  en: Two out of three
  zh: 三个里留两个
topic:
  en: Disruption budgets
  zh: 干扰预算
intro:
  en: >-
    A PodDisruptionBudget (PDB) says how many of a workload's pods must stay up while nodes are drained. A drain asks
    it before each eviction, and retries when it is refused.

    `web` has 3 replicas, one on each node. Its owners want two thirds of them up, so its PDB has `minAvailable: 67%`.
  zh: |-
    Pod 干扰预算（PDB）规定了腾空节点期间，一个工作负载至少要保留多少个 Pod。腾空操作每次驱逐前都会询问它，被拒绝就重试。
    `web` 有 3 个副本，每个节点一个。它的负责人希望保留三分之二，于是在 PDB 中写了 `minAvailable: 67%`。

prediction:
  question:
    en: "`node-a` is drained. What happens?"
    zh: 腾空 `node-a`，会发生什么？
  steps: |
    drain node-a
  choices:
    - text:
        en: The pod is evicted at once, and the drain finishes
        zh: Pod 立即被驱逐，腾空完成
      when:
        - {drained: node-a}
        - {lowestReady: deployment/web, atMost: 2}
    - text:
        en: A fourth pod starts first, and then the drain finishes
        zh: 先启动第四个 Pod，然后腾空完成
      when:
        - {drained: node-a}
        - {lowestReady: deployment/web, is: 3}
    - text:
        en: The drain never finishes
        zh: 腾空永远无法完成
      when: {steps: blocked, is: 1}
  explanation:
    en: >-
      A PDB rounds percentages up. 67% of 3 is 2.01, so it needs all 3 pods, and refuses every eviction.

      Waiting does not help: a replacement is created only after a pod has been evicted.
    zh: |-
      PDB 的百分比向上取整。3 的 67% 是 2.01，所以 3 个 Pod 一个都不能少，每次驱逐都会被拒绝。
      等待也没有用：只有 Pod 被驱逐之后，才会创建替代它的 Pod。

goal:
  text:
    en: Let the drain finish, with a budget that still protects `web`.
    zh: 让腾空顺利完成，同时预算仍要保护 `web`。
  after: |
    drain node-a
  conditions:
    - text:
        en: node-a is drained
        zh: node-a 已腾空
      drained: node-a
    - text:
        en: web never has fewer than 2 Ready pods
        zh: web 的就绪 Pod 始终不少于 2 个
      lowestReady: deployment/web
      atLeast: 2
    - text:
        en: Every workload has all its pods Ready
        zh: 所有工作负载的 Pod 全部就绪
      healthy: all

hints:
  - en: The budget must need fewer pods than there are. You can change either number.
    zh: 预算要求的 Pod 数必须少于现有的 Pod 数。这两个数改哪个都行。
  - en: Select `web` under Budgets to see the arithmetic, and edit it on the Rules tab.
    zh: 在“干扰预算”列表中选中 `web` 可以看到计算过程，在“规则”标签页中可以编辑它。

solutions:
  - text:
      en: "Say what was meant: one pod at a time may go."
      zh: 直接写出本意：每次只允许少一个 Pod。
    steps: |
      patch pdb web -p '{"spec":{"minAvailable":null,"maxUnavailable":1}}'
  - text:
      en: "Or add a replica: 67% of 4 rounds up to 3."
      zh: 也可以增加一个副本：4 的 67% 向上取整是 3。
    steps: |
      scale deployment web --replicas=4

cheats:
  - steps: |
      delete pdb web
  - steps: |
      delete deployment web
  - steps: |
      scale deployment web --replicas=0
  - steps: |
      patch pdb web -p '{"spec":{"minAvailable":0}}'
  - steps: |
      patch pdb web -p '{"spec":{"minAvailable":1}}'
  - steps: |
      patch pdb web -p '{"spec":{"selector":{"matchLabels":{"app":"nothing"}}}}'
  - steps: |
      drain node-a --disable-eviction
  - steps: |
      delete pdb web
      drain node-a
      create pdb web --selector=app=web --min-available=2
  - steps: |
      scale deployment web --replicas=4
      drain node-a
      uncordon node-a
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
        - {name: web, image: "web:1", resources: {requests: {cpu: 1, memory: 2Gi}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec:
  minAvailable: 67%
  selector: {matchLabels: {app: web}}
