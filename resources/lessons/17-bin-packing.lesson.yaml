format: kubewhatif-lesson
version: 1
title:
  en: Spread out, or pack tight?
  zh: 摊开，还是装紧？
topic:
  en: Scheduler profiles and bin-packing
  zh: 调度器配置与装箱
intro:
  en: >-
    Four empty nodes have 4 CPUs each, and you pay for every node that is in use. The scheduler has its default
    profile.

    The Job `render` runs 4 pods that request 1 CPU each. It has no placement rules.
  zh: |-
    四个空节点各有 4 个 CPU，每个在用的节点都要付费。调度器使用默认配置。
    Job `render` 运行 4 个 Pod，每个请求 1 个 CPU，没有任何放置规则。

prediction:
  question:
    en: The Job starts. How many nodes does it use?
    zh: Job 启动后会用到几个节点？
  steps: |
    patch job render -p '{"spec":{"suspend":false}}'
  choices:
    - text:
        en: "1: a node is filled before the next is used"
        zh: "1 个：装满一个节点再用下一个"
      when: {domains: job/render, is: 1}
    - text:
        en: "2 or 3"
        zh: "2 个或 3 个"
      when: {domains: job/render, atLeast: 2, atMost: 3}
    - text:
        en: All 4
        zh: "4 个全部"
      when: {domains: job/render, is: 4}
  explanation:
    en: >-
      The default scoring strategy, `LeastAllocated`, favours the emptiest node. That leaves every pod room to burst.

      It also leaves no node empty for an autoscaler to remove, or for a large pod to use.
    zh: |-
      默认的打分策略 `LeastAllocated` 偏爱最空的节点，让每个 Pod 都有突发的余地。
      但这样一来，就没有空节点可供自动扩缩器回收，或留给大型 Pod 使用。

goal:
  text:
    en: >-
      After `render`, two `train` pods will start, each needing nearly a whole node. Make everything fit, and leave
      one node empty.
    zh: "`render` 之后还会启动两个 `train` Pod，每个几乎需要一整个节点。请让所有 Pod 都放得下，并留出一个空节点。"
  after: |
    patch job render -p '{"spec":{"suspend":false}}'
    scale deployment train --replicas=2
  conditions:
    - text:
        en: render runs its 4 pods
        zh: render 的 4 个 Pod 都在运行
      ready: job/render
      atLeast: 4
    - text:
        en: train has at least 2 Ready pods
        zh: train 至少有 2 个就绪 Pod
      ready: deployment/train
      atLeast: 2
    - text:
        en: One node is empty
        zh: 有一个节点是空的
      emptyNodes: all
      atLeast: 1
  allow: [configure scheduler]

hints:
  - en: The scheduler can be told to favour the fullest node that fits.
    zh: 可以让调度器偏爱放得下的节点中最满的那个。
  - en: Choose Edit > Scheduler scoring. Or type `configure scheduler` and press Tab.
    zh: 在“编辑”菜单中打开调度器打分的表单。也可以输入 `configure scheduler` 后按 Tab 键。

solutions:
  - text:
      en: Score the fullest node highest.
      zh: 让最满的节点得分最高。
    steps: |
      configure scheduler scoringStrategy=MostAllocated
  - text:
      en: Or pack by hand, which will not keep up as the cluster changes.
      zh: 也可以手动装箱，只是集群一变就得重来。
    steps: |
      patch job render -p '{"spec":{"template":{"spec":{"nodeSelector":{"kubernetes.io/hostname":"node-a"}}}}}'

cheats:
  - steps: |
      cordon node-b node-c node-d
  - steps: |
      add node --like node-a --count 3
  - steps: |
      patch job render -p '{"spec":{"parallelism":1}}'
  - steps: |
      configure scheduler scoringStrategy=MostAllocated disable=TaintToleration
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
apiVersion: v1
kind: Node
metadata:
  name: node-d
  labels: {kubernetes.io/hostname: node-d}
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
---
apiVersion: batch/v1
kind: Job
metadata: {name: render}
spec:
  parallelism: 4
  suspend: true
  template:
    metadata: {labels: {app: render}}
    spec:
      restartPolicy: Never
      containers:
        - {name: render, image: "render:1", resources: {requests: {cpu: 1, memory: 4Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: train}
spec:
  replicas: 0
  selector: {matchLabels: {app: train}}
  template:
    metadata: {labels: {app: train}}
    spec:
      containers:
        - {name: train, image: "train:1", resources: {requests: {cpu: 3500m, memory: 14Gi}}}
