format: kubewhatif-lesson
version: 1
title:
  en: A taint instead of a drain
  zh: 用污点代替腾空
topic:
  en: NoExecute taints
  zh: NoExecute 污点
intro:
  en: >-
    A `NoSchedule` taint keeps new pods off a node. A `NoExecute` taint also removes the pods that are there, so a
    maintenance script uses one to clear nodes.

    `web` has 6 replicas, 3 on each node, and a PDB with `maxUnavailable: 1`. Either node could hold all 6.
  zh: |-
    `NoSchedule` 污点阻止新 Pod 调度到节点上；`NoExecute` 污点还会移除已有的 Pod，所以某个维护脚本用它来清空节点。
    `web` 有 6 个副本，每个节点 3 个，它的 PDB 是 `maxUnavailable: 1`。任何一个节点都放得下全部 6 个。

prediction:
  question:
    en: "`node-a` gets the taint. How many `web` pods are Ready at the worst moment?"
    zh: 给 `node-a` 加上这个污点，最糟的时刻 `web` 还有几个就绪 Pod？
  steps: |
    taint node node-a maintenance=true:NoExecute
  choices:
    - text:
        en: "6: replacements start first"
        zh: "6 个：替代的 Pod 先启动"
      when: {lowestReady: deployment/web, is: 6}
    - text:
        en: "5: the budget lets one go at a time"
        zh: "5 个：预算每次只放走一个"
      when: {lowestReady: deployment/web, is: 5}
    - text:
        en: "3: all of its pods go together"
        zh: "3 个：它上面的 Pod 同时退出"
      when: {lowestReady: deployment/web, is: 3}
  explanation:
    en: >-
      A `NoExecute` taint deletes every pod that does not tolerate it, all at once. No budget is asked.

      A PDB guards only the Eviction API, which a drain uses. Taints, `kubectl delete pod` and failed nodes all pass
      it by.
    zh: |-
      `NoExecute` 污点会一次性删除所有不容忍它的 Pod，不会询问任何预算。
      PDB 只把守驱逐 API（Eviction API），腾空走的正是这条路。污点、`kubectl delete pod` 和节点故障都会绕过它。

goal:
  text:
    en: The script will still set its taint. Prepare `node-a`, so that `web` stays within its budget.
    zh: 脚本仍然会加上这个污点。请事先处理好 `node-a`，让 `web` 不超出预算。
  after: |
    taint node node-a maintenance=true:NoExecute
  conditions:
    - text:
        en: web never has fewer than 5 Ready pods
        zh: web 的就绪 Pod 始终不少于 5 个
      lowestReady: deployment/web
      atLeast: 5
    - text:
        en: No web pod is left on node-a
        zh: node-a 上不再有 web Pod
      ready: deployment/web
      at: node-a
      is: 0
    - text:
        en: Every workload has all its pods Ready
        zh: 所有工作负载的 Pod 全部就绪
      healthy: all

hints:
  - en: The taint does no harm on a node that is already empty.
    zh: 节点已经空了，污点就不会造成伤害。
  - en: Which command removes pods through the Eviction API?
    zh: 哪条命令是通过驱逐 API 移除 Pod 的？

solutions:
  - text:
      en: Drain first. It waits for each replacement.
      zh: 先腾空，它会等待每个替代的 Pod 就绪。
    steps: |
      drain node-a
  - text:
      en: Or cordon the node and roll the pods off it.
      zh: 也可以封锁节点，再通过滚动重启把 Pod 移走。
    steps: |
      cordon node-a
      rollout restart deployment web

cheats:
  - steps: |
      patch deployment web -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"maintenance","operator":"Exists"}]}}}}'
  - steps: |
      delete pdb web
      drain node-a
  - steps: |
      drain node-a --disable-eviction
  - steps: |
      cordon node-a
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
      containers:
        - {name: web, image: "web:1", resources: {requests: {cpu: 500m, memory: 1Gi}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
