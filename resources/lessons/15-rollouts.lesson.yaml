format: kubewhatif-lesson
version: 1
title:
  en: A rollout meets a budget
  zh: 滚动更新遇上预算
topic:
  en: Rollouts
  zh: 滚动更新
intro:
  en: >-
    `web` has 4 replicas and a PDB with `minAvailable: 3`.

    To make releases quicker, its rollout strategy has been set to `maxUnavailable: 75%` and `maxSurge: 0`.
  zh: |-
    `web` 有 4 个副本，它的 PDB 是 `minAvailable: 3`。
    为了加快发布，它的更新策略被设成了 `maxUnavailable: 75%` 和 `maxSurge: 0`。

prediction:
  question:
    en: The image is changed to `web:2`. How many pods are Ready at the worst moment?
    zh: 把镜像改为 `web:2`，最糟的时刻还有几个就绪 Pod？
  steps: |
    set image deployment/web web=web:2
  choices:
    - text:
        en: "3: the budget holds the rollout back"
        zh: "3 个：预算会约束更新"
      when: {lowestReady: deployment/web, is: 3}
    - text:
        en: "1: three are replaced at once"
        zh: "1 个：一次替换三个"
      when: {lowestReady: deployment/web, is: 1}
    - text:
        en: "0: with no surge, all stop first"
        zh: "0 个：不允许超额，就得先全部停掉"
      when: {lowestReady: deployment/web, is: 0}
  explanation:
    en: >-
      A Deployment deletes its old pods directly, and never reads a PDB. Only its own strategy limits a rollout, and
      75% of 4 lets 3 pods go at once.

      Play the timeline to watch the dip.
    zh: |-
      Deployment 直接删除旧 Pod，从不读取 PDB。能约束更新的只有它自己的策略，而 4 的 75% 允许一次下线 3 个 Pod。
      播放时间线，可以看到就绪数下跌的过程。

goal:
  text:
    en: Roll out `web:2` with at least 3 pods serving throughout.
    zh: 发布 `web:2`，全程至少有 3 个 Pod 在提供服务。
  after: |
    set image deployment/web web=web:2
  conditions:
    - text:
        en: "4 pods run web:2"
        zh: "4 个 Pod 运行 web:2"
      ready: deployment/web
      image: "web:2"
      atLeast: 4
    - text:
        en: web never has fewer than 3 Ready pods
        zh: web 的就绪 Pod 始终不少于 3 个
      lowestReady: deployment/web
      atLeast: 3
    - text:
        en: Every workload has all its pods Ready
        zh: 所有工作负载的 Pod 全部就绪
      healthy: all

hints:
  - en: A stricter PDB would change nothing.
    zh: 把 PDB 改得更严也无济于事。
  - en: Select a `web` pod, open its YAML tab, and edit `spec.strategy.rollingUpdate`.
    zh: 选中一个 `web` Pod，打开 YAML 标签页，编辑 `spec.strategy.rollingUpdate`。

solutions:
  - text:
      en: Replace one pod at a time.
      zh: 每次只替换一个 Pod。
    steps: |
      patch deployment web -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":0,"maxUnavailable":1}}}}'
  - text:
      en: Or start the new pods first, which is as quick and needs spare room.
      zh: 也可以先启动新 Pod，这样同样快，但需要空余资源。
    steps: |
      patch deployment web -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":3,"maxUnavailable":0}}}}'

cheats:
  - steps: |
      rollout pause deployment web
  - steps: |
      patch pdb web -p '{"spec":{"minAvailable":4}}'
  - steps: |
      delete pdb web
  - steps: |
      scale deployment web --replicas=0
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
  replicas: 4
  strategy: {rollingUpdate: {maxUnavailable: 75%, maxSurge: 0}}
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
  minAvailable: 3
  selector: {matchLabels: {app: web}}
