format: kubewhatif-lesson
version: 1
title:
  en: A zone goes dark
  zh: 一个可用区失联
topic:
  en: Losing a zone
  zh: 可用区故障
intro:
  en: >-
    `web` has 6 replicas, 2 in each of three zones. To be safe from a zone's failure it spreads strictly: `maxSkew:
    1`, `minDomains: 3` and `DoNotSchedule`.

    Any two zones have room for all 6.
  zh: |-
    `web` 有 6 个副本，三个可用区各 2 个。为了防范可用区故障，它采用严格的分布约束：`maxSkew: 1`、`minDomains: 3` 和 `DoNotSchedule`。
    任意两个可用区都放得下全部 6 个。

prediction:
  question:
    en: "`zone-c` fails, and stays down. How many `web` pods are Ready an hour later?"
    zh: "`zone-c` 发生故障且一直没有恢复。一小时后 `web` 有几个就绪 Pod？"
  steps: |
    fail zone zone-c
  choices:
    - text:
        en: "6: the lost pods are replaced in the other zones"
        zh: "6 个：损失的 Pod 在其他可用区得到补充"
      when: {ready: deployment/web, is: 6}
    - text:
        en: "5: the skew allows one replacement"
        zh: "5 个：偏差只允许补充一个"
      when: {ready: deployment/web, is: 5}
    - text:
        en: "4: neither is replaced"
        zh: "4 个：两个都补不上"
      when: {ready: deployment/web, is: 4}
  explanation:
    en: >-
      The node turns unreachable, and five minutes later its pods are evicted and replaced. But the dead node is still
      in the cluster, so `zone-c` still counts, with 0 pods.

      A third pod in either other zone would make a skew of 3. The rule that was meant to survive the failure prevents
      the recovery.
    zh: |-
      节点变为不可达，五分钟后它的 Pod 被驱逐并重建。但故障节点仍在集群里，所以 `zone-c` 仍参与计算，Pod 数为 0。
      另外两个可用区中无论哪个再放第三个 Pod，偏差都会变成 3。本为应对故障而设的规则，反而阻碍了恢复。

goal:
  text:
    en: >-
      Prepare `web`, so that it has 6 Ready pods again after losing the zone. It must still use all three: nobody
      knows beforehand which will fail.
    zh: 事先调整 `web`，让它在失去该可用区后能恢复到 6 个就绪 Pod。三个可用区仍然都要用上：没有人能预知哪个会出故障。
  after: |
    fail zone zone-c
  conditions:
    - text:
        en: web has at least 6 Ready pods
        zh: web 至少有 6 个就绪 Pod
      ready: deployment/web
      atLeast: 6
    - text:
        en: web never has fewer than 3 Ready pods
        zh: web 的就绪 Pod 始终不少于 3 个
      lowestReady: deployment/web
      atLeast: 3
    - text:
        en: web was running in zone-c when it failed
        zh: zone-c 故障时，那里有 web 在运行
      removed: deployment/web
      at: topology.kubernetes.io/zone=zone-c
      by: taint
      atLeast: 1

hints:
  - en: Spread can be a preference instead of a filter.
    zh: 分布约束可以只是偏好，而不是过滤条件。
  - en: Edit the topology spread of `web`. `minDomains` goes only with `DoNotSchedule`.
    zh: 编辑 `web` 的拓扑分布。`minDomains` 只能与 `DoNotSchedule` 搭配使用。

solutions:
  - text:
      en: Make the spread a preference.
      zh: 把分布约束改成偏好。
    steps: |
      patch deployment web --type=merge -p '{"spec":{"template":{"spec":{"topologySpreadConstraints":[{"maxSkew":1,"topologyKey":"topology.kubernetes.io/zone","whenUnsatisfiable":"ScheduleAnyway","labelSelector":{"matchLabels":{"app":"web"}}}]}}}}'
  - text:
      en: Or keep it strict, and leave tainted nodes out of the count.
      zh: 也可以保持严格约束，但不把带污点的节点计算在内。
    steps: |
      patch deployment web --type=merge -p '{"spec":{"template":{"spec":{"topologySpreadConstraints":[{"maxSkew":1,"topologyKey":"topology.kubernetes.io/zone","whenUnsatisfiable":"DoNotSchedule","nodeTaintsPolicy":"Honor","labelSelector":{"matchLabels":{"app":"web"}}}]}}}}'
  - text:
      en: Or run 9, so that 6 remain.
      zh: 还可以运行 9 个副本，这样故障后仍剩 6 个。
    steps: |
      scale deployment web --replicas=9

cheats:
  - steps: |
      fail zone zone-c
      recover zone zone-c
  - steps: |
      patch deployment web -p '{"spec":{"template":{"spec":{"topologySpreadConstraints":null}}}}'
  - steps: |
      cordon node-c
      patch deployment web --type=merge -p '{"spec":{"template":{"spec":{"topologySpreadConstraints":[{"maxSkew":1,"topologyKey":"topology.kubernetes.io/zone","whenUnsatisfiable":"ScheduleAnyway","labelSelector":{"matchLabels":{"app":"web"}}}]}}}}'
---
apiVersion: v1
kind: Node
metadata:
  name: node-a
  labels: {kubernetes.io/hostname: node-a, topology.kubernetes.io/zone: zone-a}
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: node-b
  labels: {kubernetes.io/hostname: node-b, topology.kubernetes.io/zone: zone-b}
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: node-c
  labels: {kubernetes.io/hostname: node-c, topology.kubernetes.io/zone: zone-c}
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
          minDomains: 3
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
          labelSelector: {matchLabels: {app: web}}
      containers:
        - {name: web, image: "web:1", resources: {requests: {cpu: 750m, memory: 2Gi}}}
