apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-01-12T09:28:27Z'
    labels:
      kubernetes.io/metadata.name: analytics
    name: analytics
    uid: c2ca27fc-9397-40fa-95ca-7892f75acc6c
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-01-12T09:28:27Z'
    labels:
      kubernetes.io/metadata.name: data
    name: data
    uid: f38f25d0-f12c-4583-9f04-f87efc13c3e8
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-01-12T09:28:26Z'
    labels:
      kubernetes.io/metadata.name: default
    name: default
    uid: 55044405-6923-4255-839b-f8c3756d2b0f
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-01-12T09:28:27Z'
    labels:
      kubernetes.io/metadata.name: ingress
    name: ingress
    uid: 9eae5649-3c08-4c6d-9885-675c6545ced0
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-01-12T09:28:26Z'
    labels:
      kubernetes.io/metadata.name: kube-node-lease
    name: kube-node-lease
    uid: 0391a68c-e0d7-4491-8767-7b856748478d
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-01-12T09:28:26Z'
    labels:
      kubernetes.io/metadata.name: kube-public
    name: kube-public
    uid: 4f09f7bd-1fb6-4467-87cc-865ad59d5bb4
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-01-12T09:28:26Z'
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    uid: 13d6f410-a44f-4125-993f-561eef3b9143
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-01-12T09:28:27Z'
    labels:
      kubernetes.io/metadata.name: ml
    name: ml
    uid: c9207d44-7451-4e4a-be9d-75d4c47043c0
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-01-12T09:28:27Z'
    labels:
      kubernetes.io/metadata.name: monitoring
    name: monitoring
    uid: 39204824-7764-493d-ae9c-bf0fd69672e4
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-01-12T09:28:27Z'
    labels:
      kubernetes.io/metadata.name: shop
    name: shop
    uid: 8bd5bc16-c939-4668-ae3a-7a12fa20bf2e
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    creationTimestamp: '2026-01-12T09:28:27Z'
    generation: 1
    name: batch
    uid: 4eda1b9d-026a-4c01-b914-8a05dc1a623d
  preemptionPolicy: PreemptLowerPriority
  value: -100
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    creationTimestamp: '2026-01-12T09:28:27Z'
    generation: 1
    name: business-critical
    uid: ee01f70d-3791-43e5-8a5a-ad7959699ab3
  preemptionPolicy: PreemptLowerPriority
  value: 100000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: '2026-01-12T09:28:27Z'
    generation: 1
    name: system-cluster-critical
    uid: d72727bb-4c86-466a-ab81-90742221c0e6
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current node.
  kind: PriorityClass
  metadata:
    creationTimestamp: '2026-01-12T09:28:27Z'
    generation: 1
    name: system-node-critical
    uid: 874d05bf-490a-48cb-bbe1-eacf9bb03f04
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-01-12T09:28:27Z'
    labels:
      disk: nvme
      eks.amazonaws.com/capacityType: ON_DEMAND
      eks.amazonaws.com/nodegroup: general
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: general-a1
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m6id.xlarge
      topology.kubernetes.io/region: eu-west-1
      topology.kubernetes.io/zone: eu-west-1a
    name: general-a1
    uid: ca14426a-5a16-4e50-bdc1-04f3877de921
  spec: {}
  status:
    allocatable:
      cpu: 3920m
      ephemeral-storage: 80Gi
      memory: 14780Mi
      pods: '58'
    capacity:
      cpu: '4'
      ephemeral-storage: 80Gi
      memory: 16Gi
      pods: '58'
    conditions:
    - reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      architecture: amd64
      kubeletVersion: v1.34.3
      operatingSystem: linux
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-01-12T09:28:27Z'
    labels:
      eks.amazonaws.com/capacityType: ON_DEMAND
      eks.amazonaws.com/nodegroup: general
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: general-a2
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m6i.xlarge
      topology.kubernetes.io/region: eu-west-1
      topology.kubernetes.io/zone: eu-west-1a
    name: general-a2
    uid: 1d96bcd5-1961-4365-9a0e-b7ff609a1738
  spec: {}
  status:
    allocatable:
      cpu: 3920m
      ephemeral-storage: 80Gi
      memory: 14780Mi
      pods: '58'
    capacity:
      cpu: '4'
      ephemeral-storage: 80Gi
      memory: 16Gi
      pods: '58'
    conditions:
    - reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      architecture: amd64
      kubeletVersion: v1.34.3
      operatingSystem: linux
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-01-12T09:28:27Z'
    labels:
      eks.amazonaws.com/capacityType: ON_DEMAND
      eks.amazonaws.com/nodegroup: general
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: general-a3
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m6i.xlarge
      topology.kubernetes.io/region: eu-west-1
      topology.kubernetes.io/zone: eu-west-1a
    name: general-a3
    uid: 228cde62-be20-49e5-ad71-120f24bea7c5
  spec: {}
  status:
    allocatable:
      cpu: 3920m
      ephemeral-storage: 80Gi
      memory: 14780Mi
      pods: '58'
    capacity:
      cpu: '4'
      ephemeral-storage: 80Gi
      memory: 16Gi
      pods: '58'
    conditions:
    - reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      architecture: amd64
      kubeletVersion: v1.34.3
      operatingSystem: linux
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-01-12T09:28:27Z'
    labels:
      eks.amazonaws.com/capacityType: ON_DEMAND
      eks.amazonaws.com/nodegroup: general
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: general-a4
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m6i.2xlarge
      topology.kubernetes.io/region: eu-west-1
      topology.kubernetes.io/zone: eu-west-1a
    name: general-a4
    uid: b0879f5e-980a-43bc-b128-b953b0ac293c
  spec: {}
  status:
    allocatable:
      cpu: 7920m
      ephemeral-storage: 80Gi
      memory: 30540Mi
      pods: '58'
    capacity:
      cpu: '8'
      ephemeral-storage: 80Gi
      memory: 32Gi
      pods: '58'
    conditions:
    - reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      architecture: amd64
      kubeletVersion: v1.34.3
      operatingSystem: linux
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-01-12T09:28:27Z'
    labels:
      eks.amazonaws.com/capacityType: ON_DEMAND
      eks.amazonaws.com/nodegroup: general
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: general-a5
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m6i.2xlarge
      topology.kubernetes.io/region: eu-west-1
      topology.kubernetes.io/zone: eu-west-1a
    name: general-a5
    uid: db2d186a-4a9d-4d40-a888-c973276e08d9
  spec: {}
  status:
    allocatable:
      cpu: 7920m
      ephemeral-storage: 80Gi
      memory: 30540Mi
      pods: '58'
    capacity:
      cpu: '8'
      ephemeral-storage: 80Gi
      memory: 32Gi
      pods: '58'
    conditions:
    - reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      architecture: amd64
      kubeletVersion: v1.34.3
      operatingSystem: linux
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-01-12T09:28:27Z'
    labels:
      disk: nvme
      eks.amazonaws.com/capacityType: ON_DEMAND
      eks.amazonaws.com/nodegroup: general
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: general-b1
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m6id.xlarge
      topology.kubernetes.io/region: eu-west-1
      topology.kubernetes.io/zone: eu-west-1b
    name: general-b1
    uid: 1bcfed02-cbc0-4dc6-b0e1-93258f121179
  spec: {}
  status:
    allocatable:
      cpu: 3920m
      ephemeral-storage: 80Gi
      memory: 14780Mi
      pods: '58'
    capacity:
      cpu: '4'
      ephemeral-storage: 80Gi
      memory: 16Gi
      pods: '58'
    conditions:
    - reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      architecture: amd64
      kubeletVersion: v1.34.3
      operatingSystem: linux
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-01-12T09:28:27Z'
    labels:
      eks.amazonaws.com/capacityType: ON_DEMAND
      eks.amazonaws.com/nodegroup: general
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: general-b2
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m6i.xlarge
      topology.kubernetes.io/region: eu-west-1
      topology.kubernetes.io/zone: eu-west-1b
    name: general-b2
    uid: d9fb96fc-9aa9-459e-bee6-e588aac85731
  spec: {}
  status:
    allocatable:
      cpu: 3920m
      ephemeral-storage: 80Gi
      memory: 14780Mi
      pods: '58'
    capacity:
      cpu: '4'
      ephemeral-storage: 80Gi
      memory: 16Gi
      pods: '58'
    conditions:
    - reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      architecture: amd64
      kubeletVersion: v1.34.3
      operatingSystem: linux
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-01-12T09:28:27Z'
    labels:
      eks.amazonaws.com/capacityType: ON_DEMAND
      eks.amazonaws.com/nodegroup: general
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: general-b3
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m6i.xlarge
      topology.kubernetes.io/region: eu-west-1
      topology.kubernetes.io/zone: eu-west-1b
    name: general-b3
    uid: bf162a2b-ca3a-46d4-854b-7061cf2d8687
  spec: {}
  status:
    allocatable:
      cpu: 3920m
      ephemeral-storage: 80Gi
      memory: 14780Mi
      pods: '58'
    capacity:
      cpu: '4'
      ephemeral-storage: 80Gi
      memory: 16Gi
      pods: '58'
    conditions:
    - reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      architecture: amd64
      kubeletVersion: v1.34.3
      operatingSystem: linux
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-01-12T09:28:27Z'
    labels:
      eks.amazonaws.com/capacityType: ON_DEMAND
      eks.amazonaws.com/nodegroup: general
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: general-b4
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m6i.2xlarge
      topology.kubernetes.io/region: eu-west-1
      topology.kubernetes.io/zone: eu-west-1b
    name: general-b4
    uid: 9d15ed34-6002-4a40-929f-f630cdac3d50
  spec: {}
  status:
    allocatable:
      cpu: 7920m
      ephemeral-storage: 80Gi
      memory: 30540Mi
      pods: '58'
    capacity:
      cpu: '8'
      ephemeral-storage: 80Gi
      memory: 32Gi
      pods: '58'
    conditions:
    - reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      architecture: amd64
      kubeletVersion: v1.34.3
      operatingSystem: linux
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-01-12T09:28:27Z'
    labels:
      eks.amazonaws.com/capacityType: ON_DEMAND
      eks.amazonaws.com/nodegroup: general
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: general-b5
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m6i.2xlarge
      topology.kubernetes.io/region: eu-west-1
      topology.kubernetes.io/zone: eu-west-1b
    name: general-b5
    uid: 6df5fffe-8741-4581-ad76-ad4bfaffe9ca
  spec: {}
  status:
    allocatable:
      cpu: 7920m
      ephemeral-storage: 80Gi
      memory: 30540Mi
      pods: '58'
    capacity:
      cpu: '8'
      ephemeral-storage: 80Gi
      memory: 32Gi
      pods: '58'
    conditions:
    - reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      architecture: amd64
      kubeletVersion: v1.34.3
      operatingSystem: linux
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-01-12T09:28:27Z'
    labels:
      disk: nvme
      eks.amazonaws.com/capacityType: ON_DEMAND
      eks.amazonaws.com/nodegroup: general
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: general-c1
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m6id.xlarge
      topology.kubernetes.io/region: eu-west-1
      topology.kubernetes.io/zone: eu-west-1c
    name: general-c1
    uid: 8c10db99-81d2-4444-b4ea-c233dc63ee3d
  spec: {}
  status:
    allocatable:
      cpu: 3920m
      ephemeral-storage: 80Gi
      memory: 14780Mi
      pods: '58'
    capacity:
      cpu: '4'
      ephemeral-storage: 80Gi
      memory: 16Gi
      pods: '58'
    conditions:
    - reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      architecture: amd64
      kubeletVersion: v1.34.3
      operatingSystem: linux
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-01-12T09:28:27Z'
    labels:
      eks.amazonaws.com/capacityType: ON_DEMAND
      eks.amazonaws.com/nodegroup: general
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: general-c2
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m6i.xlarge
      topology.kubernetes.io/region: eu-west-1
      topology.kubernetes.io/zone: eu-west-1c
    name: general-c2
    uid: 6902790a-5d8d-4399-a2a2-cb94f2357401
  spec: {}
  status:
    allocatable:
      cpu: 3920m
      ephemeral-storage: 80Gi
      memory: 14780Mi
      pods: '58'
    capacity:
      cpu: '4'
      ephemeral-storage: 80Gi
      memory: 16Gi
      pods: '58'
    conditions:
    - reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      architecture: amd64
      kubeletVersion: v1.34.3
      operatingSystem: linux
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-01-12T09:28:27Z'
    labels:
      eks.amazonaws.com/capacityType: ON_DEMAND
      eks.amazonaws.com/nodegroup: general
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: general-c3
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m6i.xlarge
      topology.kubernetes.io/region: eu-west-1
      topology.kubernetes.io/zone: eu-west-1c
    name: general-c3
    uid: 4088c138-ff03-4270-ae00-6c138b18d4d3
  spec: {}
  status:
    allocatable:
      cpu: 3920m
      ephemeral-storage: 80Gi
      memory: 14780Mi
      pods: '58'
    capacity:
      cpu: '4'
      ephemeral-storage: 80Gi
      memory: 16Gi
      pods: '58'
    conditions:
    - reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      architecture: amd64
      kubeletVersion: v1.34.3
      operatingSystem: linux
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-01-12T09:28:27Z'
    labels:
      eks.amazonaws.com/capacityType: ON_DEMAND
      eks.amazonaws.com/nodegroup: general
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: general-c4
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m6i.2xlarge
      topology.kubernetes.io/region: eu-west-1
      topology.kubernetes.io/zone: eu-west-1c
    name: general-c4
    uid: 970a6a43-118f-4e5e-8117-60bcb3f47506
  spec: {}
  status:
    allocatable:
      cpu: 7920m
      ephemeral-storage: 80Gi
      memory: 30540Mi
      pods: '58'
    capacity:
      cpu: '8'
      ephemeral-storage: 80Gi
      memory: 32Gi
      pods: '58'
    conditions:
    - reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      architecture: amd64
      kubeletVersion: v1.34.3
      operatingSystem: linux
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-01-12T09:28:27Z'
    labels:
      eks.amazonaws.com/capacityType: ON_DEMAND
      eks.amazonaws.com/nodegroup: general
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: general-c5
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m6i.2xlarge
      topology.kubernetes.io/region: eu-west-1
      topology.kubernetes.io/zone: eu-west-1c
    name: general-c5
    uid: a46bed72-9fd5-4374-9fae-ab50872725b2
  spec: {}
  status:
    allocatable:
      cpu: 7920m
      ephemeral-storage: 80Gi
      memory: 30540Mi
      pods: '58'
    capacity:
      cpu: '8'
      ephemeral-storage: 80Gi
      memory: 32Gi
      pods: '58'
    conditions:
    - reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      architecture: amd64
      kubeletVersion: v1.34.3
      operatingSystem: linux
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-01-12T09:28:27Z'
    labels:
      eks.amazonaws.com/capacityType: ON_DEMAND
      eks.amazonaws.com/nodegroup: gpu
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: gpu-a1
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: g5.xlarge
      topology.kubernetes.io/region: eu-west-1
      topology.kubernetes.io/zone: eu-west-1a
    name: gpu-a1
    uid: b4c602a6-4b31-4c17-afaa-3ebee9f41ead
  spec:
    taints:
    - effect: NoSchedule
      key: nvidia.com/gpu
      value: 'true'
  status:
    allocatable:
      cpu: 3920m
      ephemeral-storage: 80Gi
      memory: 14810Mi
      nvidia.com/gpu: '1'
      pods: '58'
    capacity:
      cpu: '4'
      ephemeral-storage: 80Gi
      memory: 16Gi
      nvidia.com/gpu: '1'
      pods: '58'
    conditions:
    - reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      architecture: amd64
      kubeletVersion: v1.34.3
      operatingSystem: linux
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-01-12T09:28:27Z'
    labels:
      eks.amazonaws.com/capacityType: ON_DEMAND
      eks.amazonaws.com/nodegroup: gpu
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: gpu-b1
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: g5.xlarge
      topology.kubernetes.io/region: eu-west-1
      topology.kubernetes.io/zone: eu-west-1b
    name: gpu-b1
    uid: 22bb6d9f-dc6e-4a10-b924-adf5cce53926
  spec:
    taints:
    - effect: NoSchedule
      key: nvidia.com/gpu
      value: 'true'
  status:
    allocatable:
      cpu: 3920m
      ephemeral-storage: 80Gi
      memory: 14810Mi
      nvidia.com/gpu: '1'
      pods: '58'
    capacity:
      cpu: '4'
      ephemeral-storage: 80Gi
      memory: 16Gi
      nvidia.com/gpu: '1'
      pods: '58'
    conditions:
    - reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      architecture: amd64
      kubeletVersion: v1.34.3
      operatingSystem: linux
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-01-12T09:28:27Z'
    labels:
      eks.amazonaws.com/capacityType: SPOT
      eks.amazonaws.com/nodegroup: spot
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: spot-a1
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: c6i.2xlarge
      topology.kubernetes.io/region: eu-west-1
      topology.kubernetes.io/zone: eu-west-1a
    name: spot-a1
    uid: ad3e6335-3510-4d36-8888-e91c72217d25
  spec:
    taints:
    - effect: NoSchedule
      key: spot
      value: 'true'
  status:
    allocatable:
      cpu: 7920m
      ephemeral-storage: 80Gi
      memory: 14660Mi
      pods: '58'
    capacity:
      cpu: '8'
      ephemeral-storage: 80Gi
      memory: 16Gi
      pods: '58'
    conditions:
    - reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      architecture: amd64
      kubeletVersion: v1.34.3
      operatingSystem: linux
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-01-12T09:28:27Z'
    labels:
      eks.amazonaws.com/capacityType: SPOT
      eks.amazonaws.com/nodegroup: spot
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: spot-b1
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: c6i.2xlarge
      topology.kubernetes.io/region: eu-west-1
      topology.kubernetes.io/zone: eu-west-1b
    name: spot-b1
    uid: b4dadb35-3d65-4277-89d3-a62b2d996566
  spec:
    taints:
    - effect: NoSchedule
      key: spot
      value: 'true'
  status:
    allocatable:
      cpu: 7920m
      ephemeral-storage: 80Gi
      memory: 14660Mi
      pods: '58'
    capacity:
      cpu: '8'
      ephemeral-storage: 80Gi
      memory: 16Gi
      pods: '58'
    conditions:
    - reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      architecture: amd64
      kubeletVersion: v1.34.3
      operatingSystem: linux
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-01-12T09:28:27Z'
    labels:
      eks.amazonaws.com/capacityType: SPOT
      eks.amazonaws.com/nodegroup: spot
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: spot-c1
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: c6i.2xlarge
      topology.kubernetes.io/region: eu-west-1
      topology.kubernetes.io/zone: eu-west-1c
    name: spot-c1
    uid: 610ce396-ae2d-4a07-8a03-5236965c7656
  spec:
    taints:
    - effect: NoSchedule
      key: spot
      value: 'true'
  status:
    allocatable:
      cpu: 7920m
      ephemeral-storage: 80Gi
      memory: 14660Mi
      pods: '58'
    capacity:
      cpu: '8'
      ephemeral-storage: 80Gi
      memory: 16Gi
      pods: '58'
    conditions:
    - reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      architecture: amd64
      kubeletVersion: v1.34.3
      operatingSystem: linux
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-01-12T09:28:41Z'
    name: kafka
    namespace: data
    uid: 44bbd382-c3b7-41c4-a6d7-5dfc2158828a
  spec:
    clusterIP: 10.100.99.143
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - port: 9092
      protocol: TCP
      targetPort: 9092
    selector:
      app: kafka
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    name: redis
    namespace: data
    uid: 865b70d2-5fd1-4e37-aa53-42e532f89f4d
  spec:
    clusterIP: 10.100.239.104
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - port: 6379
      protocol: TCP
      targetPort: 6379
    selector:
      app: redis
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-01-12T09:28:27Z'
    labels:
      component: apiserver
      provider: kubernetes
    name: kubernetes
    namespace: default
    uid: 32529247-c225-4034-9855-02da9182a82b
  spec:
    clusterIP: 10.100.0.1
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - name: https
      port: 443
      protocol: TCP
      targetPort: 42253
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    name: gateway
    namespace: ingress
    uid: ab217ac5-d1f3-4538-a987-507e669f20fd
  spec:
    clusterIP: 10.100.148.220
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - port: 443
      protocol: TCP
      targetPort: 443
    selector:
      app: gateway
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-01-12T09:29:08Z'
    name: coredns
    namespace: kube-system
    uid: 3803d07a-4c14-42d3-98aa-a08d6312d534
  spec:
    clusterIP: 10.100.112.13
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - port: 53
      protocol: TCP
      targetPort: 53
    selector:
      app: coredns
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-01-12T09:28:27Z'
    name: inference
    namespace: ml
    uid: 8e989189-8c80-499a-b08b-6607a3c6dd83
  spec:
    clusterIP: 10.100.139.124
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - port: 8000
      protocol: TCP
      targetPort: 8000
    selector:
      app: inference
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-01-12T09:29:08Z'
    name: grafana
    namespace: monitoring
    uid: 346664d9-3f29-4b76-93d1-0af9923ec125
  spec:
    clusterIP: 10.100.86.82
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - port: 3000
      protocol: TCP
      targetPort: 3000
    selector:
      app: grafana
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-01-12T09:28:41Z'
    name: prometheus
    namespace: monitoring
    uid: 9ab5ac84-73da-4705-aebb-21660f89b2ff
  spec:
    clusterIP: 10.100.210.132
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - port: 9090
      protocol: TCP
      targetPort: 9090
    selector:
      app: prometheus
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    name: api
    namespace: shop
    uid: cc5dcb78-972d-44fb-ba1b-e4afb7ed8891
  spec:
    clusterIP: 10.100.104.79
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - port: 8080
      protocol: TCP
      targetPort: 8080
    selector:
      app: api
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-01-12T09:29:21Z'
    name: cart
    namespace: shop
    uid: 89acc876-dee4-493e-8b42-f822e444c764
  spec:
    clusterIP: 10.100.72.33
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - port: 7070
      protocol: TCP
      targetPort: 7070
    selector:
      app: cart
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    name: catalog
    namespace: shop
    uid: beb893a3-824b-4a18-b90e-37eb34594945
  spec:
    clusterIP: 10.100.211.201
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - port: 8080
      protocol: TCP
      targetPort: 8080
    selector:
      app: catalog
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    name: checkout
    namespace: shop
    uid: 02cfdd84-5826-4920-ae4b-b7e7b9ab3c55
  spec:
    clusterIP: 10.100.156.138
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - port: 8080
      protocol: TCP
      targetPort: 8080
    selector:
      app: checkout
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    name: payments
    namespace: shop
    uid: 0f2b51d1-152d-48d6-b265-cb99e8d1e009
  spec:
    clusterIP: 10.100.69.253
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - port: 8443
      protocol: TCP
      targetPort: 8443
    selector:
      app: payments
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-01-12T09:28:27Z'
    name: search
    namespace: shop
    uid: df1d6ad7-c24a-422d-bc96-7dbb9079d5ea
  spec:
    clusterIP: 10.100.104.201
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - port: 9200
      protocol: TCP
      targetPort: 9200
    selector:
      app: search
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    name: sessions
    namespace: shop
    uid: af4ce2dc-8c1e-45ca-9e6b-379146372905
  spec:
    clusterIP: 10.100.148.211
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - port: 11211
      protocol: TCP
      targetPort: 11211
    selector:
      app: sessions
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    name: web
    namespace: shop
    uid: df7353c4-b653-4739-8ad9-30cac0ffa05a
  spec:
    clusterIP: 10.100.161.206
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - port: 80
      protocol: TCP
      targetPort: 80
    selector:
      app: web
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    annotations:
      deprecated.daemonset.template.generation: '1'
    creationTimestamp: '2026-01-12T09:28:27Z'
    generation: 1
    name: aws-node
    namespace: kube-system
    uid: fa674dfd-779b-4f34-9d53-de31ca221dba
  spec:
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: aws-node
    template:
      metadata:
        labels:
          app: aws-node
      spec:
        containers:
        - image: registry.example.com/kube-system/aws-node:1.20.0
          name: aws-node
          resources:
            limits:
              memory: 128Mi
            requests:
              cpu: 50m
              memory: 128Mi
        priorityClassName: system-node-critical
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
        tolerations:
        - operator: Exists
    updateStrategy:
      rollingUpdate:
        maxSurge: 0
        maxUnavailable: 1
      type: RollingUpdate
  status:
    currentNumberScheduled: 20
    desiredNumberScheduled: 20
    numberAvailable: 20
    numberMisscheduled: 0
    numberReady: 20
    observedGeneration: 1
    updatedNumberScheduled: 20
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    annotations:
      deprecated.daemonset.template.generation: '1'
    creationTimestamp: '2026-01-12T09:28:27Z'
    generation: 1
    name: gpu-plugin
    namespace: kube-system
    uid: 13a209fa-c599-4e82-8ef1-2f78f9f98898
  spec:
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: gpu-plugin
    template:
      metadata:
        labels:
          app: gpu-plugin
      spec:
        containers:
        - image: registry.example.com/kube-system/gpu-plugin:1.22.0
          name: gpu-plugin
          resources:
            limits:
              memory: 64Mi
            requests:
              cpu: 50m
              memory: 64Mi
        nodeSelector:
          eks.amazonaws.com/nodegroup: gpu
        priorityClassName: system-node-critical
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
        tolerations:
        - effect: NoSchedule
          key: nvidia.com/gpu
          value: 'true'
    updateStrategy:
      rollingUpdate:
        maxSurge: 0
        maxUnavailable: 1
      type: RollingUpdate
  status:
    currentNumberScheduled: 2
    desiredNumberScheduled: 2
    numberAvailable: 2
    numberMisscheduled: 0
    numberReady: 2
    observedGeneration: 1
    updatedNumberScheduled: 2
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    annotations:
      deprecated.daemonset.template.generation: '1'
    creationTimestamp: '2026-01-12T09:28:27Z'
    generation: 1
    name: kube-proxy
    namespace: kube-system
    uid: ff901de2-1734-4cca-958d-719cd5677906
  spec:
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: kube-proxy
    template:
      metadata:
        labels:
          app: kube-proxy
      spec:
        containers:
        - image: registry.example.com/kube-system/kube-proxy:1.22.0
          name: kube-proxy
          resources:
            limits:
              memory: 128Mi
            requests:
              cpu: 100m
              memory: 128Mi
        priorityClassName: system-node-critical
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
        tolerations:
        - operator: Exists
    updateStrategy:
      rollingUpdate:
        maxSurge: 0
        maxUnavailable: 1
      type: RollingUpdate
  status:
    currentNumberScheduled: 20
    desiredNumberScheduled: 20
    numberAvailable: 20
    numberMisscheduled: 0
    numberReady: 20
    observedGeneration: 1
    updatedNumberScheduled: 20
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    annotations:
      deprecated.daemonset.template.generation: '1'
    creationTimestamp: '2026-01-12T09:28:27Z'
    generation: 1
    name: fluent-bit
    namespace: monitoring
    uid: e4f055be-0a57-4e85-8889-b65b268840c9
  spec:
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: fluent-bit
    template:
      metadata:
        labels:
          app: fluent-bit
      spec:
        containers:
        - image: registry.example.com/monitoring/fluent-bit:1.21.0
          name: fluent-bit
          resources:
            limits:
              memory: 256Mi
            requests:
              cpu: 100m
              memory: 256Mi
        priorityClassName: system-node-critical
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
        tolerations:
        - operator: Exists
    updateStrategy:
      rollingUpdate:
        maxSurge: 0
        maxUnavailable: 1
      type: RollingUpdate
  status:
    currentNumberScheduled: 20
    desiredNumberScheduled: 20
    numberAvailable: 20
    numberMisscheduled: 0
    numberReady: 20
    observedGeneration: 1
    updatedNumberScheduled: 20
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: '9'
      deployment.kubernetes.io/max-replicas: '12'
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-01-12T09:28:41Z'
    generation: 1
    labels:
      app: etl
      pod-template-hash: 6f86cc489
    name: etl-6f86cc489
    namespace: analytics
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: etl
      uid: 472efc8e-3858-429e-be2d-085e359427d7
    uid: d2509635-da53-4fad-99af-9a4822b3a210
  spec:
    replicas: 9
    selector:
      matchLabels:
        app: etl
        pod-template-hash: 6f86cc489
    template:
      metadata:
        labels:
          app: etl
          pod-template-hash: 6f86cc489
      spec:
        affinity:
          nodeAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - preference:
                matchExpressions:
                - key: eks.amazonaws.com/nodegroup
                  operator: In
                  values:
                  - spot
              weight: 100
        containers:
        - image: registry.example.com/analytics/etl:1.13.0
          name: etl
          resources:
            limits:
              memory: 2Gi
            requests:
              cpu: '1'
              memory: 2Gi
        priorityClassName: batch
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
        tolerations:
        - effect: NoSchedule
          key: spot
          value: 'true'
  status:
    availableReplicas: 9
    fullyLabeledReplicas: 9
    observedGeneration: 1
    readyReplicas: 9
    replicas: 9
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: '1'
      deployment.kubernetes.io/max-replicas: '2'
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-01-12T09:29:33Z'
    generation: 1
    labels:
      app: reports
      pod-template-hash: c7bbddb54
    name: reports-c7bbddb54
    namespace: analytics
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: reports
      uid: 0438a11b-41bc-4b56-b1dc-24d28de797c5
    uid: a6626c76-5b6b-4a97-99f4-5a157c603a8d
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: reports
        pod-template-hash: c7bbddb54
    template:
      metadata:
        labels:
          app: reports
          pod-template-hash: c7bbddb54
      spec:
        containers:
        - image: registry.example.com/analytics/reports:1.17.0
          name: reports
          resources:
            limits:
              memory: 4Gi
            requests:
              cpu: 3500m
              memory: 4Gi
        priorityClassName: batch
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
  status:
    fullyLabeledReplicas: 1
    observedGeneration: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: '12'
      deployment.kubernetes.io/max-replicas: '15'
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-01-12T09:28:41Z'
    generation: 1
    labels:
      app: thumbnailer
      pod-template-hash: d97dc4c9c
    name: thumbnailer-d97dc4c9c
    namespace: analytics
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: thumbnailer
      uid: 41f9fc5d-6f3f-47ae-a9c2-15b5bd22e691
    uid: db2eb324-1310-4a70-8366-e0b1ef6cc378
  spec:
    replicas: 12
    selector:
      matchLabels:
        app: thumbnailer
        pod-template-hash: d97dc4c9c
    template:
      metadata:
        labels:
          app: thumbnailer
          pod-template-hash: d97dc4c9c
      spec:
        affinity:
          nodeAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - preference:
                matchExpressions:
                - key: eks.amazonaws.com/nodegroup
                  operator: In
                  values:
                  - spot
              weight: 100
        containers:
        - image: registry.example.com/analytics/thumbnailer:1.21.0
          name: thumbnailer
          resources:
            limits:
              memory: 768Mi
            requests:
              cpu: 500m
              memory: 768Mi
        priorityClassName: batch
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
        tolerations:
        - effect: NoSchedule
          key: spot
          value: 'true'
  status:
    availableReplicas: 12
    fullyLabeledReplicas: 12
    observedGeneration: 1
    readyReplicas: 12
    replicas: 12
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: '6'
      deployment.kubernetes.io/max-replicas: '8'
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: gateway
      pod-template-hash: 66848c64b6
    name: gateway-66848c64b6
    namespace: ingress
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: gateway
      uid: 455a021e-8703-45e9-870b-13209ab538f2
    uid: d8c76e01-6185-41b9-8208-006240d19081
  spec:
    replicas: 6
    selector:
      matchLabels:
        app: gateway
        pod-template-hash: 66848c64b6
    template:
      metadata:
        labels:
          app: gateway
          pod-template-hash: 66848c64b6
      spec:
        containers:
        - image: registry.example.com/ingress/gateway:1.15.0
          name: gateway
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 500m
              memory: 512Mi
        priorityClassName: business-critical
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app: gateway
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
  status:
    availableReplicas: 6
    fullyLabeledReplicas: 6
    observedGeneration: 1
    readyReplicas: 6
    replicas: 6
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: '3'
      deployment.kubernetes.io/max-replicas: '4'
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-01-12T09:29:08Z'
    generation: 1
    labels:
      app: coredns
      pod-template-hash: 7547ccbb4c
    name: coredns-7547ccbb4c
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: coredns
      uid: 63c5aa81-2957-47ec-8b6f-fabf8fbe2835
    uid: 363a28e2-8e2d-445a-8872-61b7b1faa017
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: coredns
        pod-template-hash: 7547ccbb4c
    template:
      metadata:
        labels:
          app: coredns
          pod-template-hash: 7547ccbb4c
      spec:
        containers:
        - image: registry.example.com/kube-system/coredns:1.19.0
          name: coredns
          resources:
            limits:
              memory: 170Mi
            requests:
              cpu: 100m
              memory: 170Mi
        priorityClassName: system-cluster-critical
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app: coredns
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
  status:
    availableReplicas: 3
    fullyLabeledReplicas: 3
    observedGeneration: 1
    readyReplicas: 3
    replicas: 3
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: '1'
      deployment.kubernetes.io/max-replicas: '2'
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-01-12T09:29:33Z'
    generation: 1
    labels:
      app: fine-tune
      pod-template-hash: 5cf668d67
    name: fine-tune-5cf668d67
    namespace: ml
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: fine-tune
      uid: 110f5aad-18ee-4d5e-993c-e524e0e19f59
    uid: b65b93b8-448b-42d7-ac07-90de770841c4
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: fine-tune
        pod-template-hash: 5cf668d67
    template:
      metadata:
        labels:
          app: fine-tune
          pod-template-hash: 5cf668d67
      spec:
        containers:
        - image: registry.example.com/ml/fine-tune:1.12.0
          name: fine-tune
          resources:
            limits:
              memory: 3Gi
              nvidia.com/gpu: '1'
            requests:
              cpu: '1'
              memory: 3Gi
        nodeSelector:
          eks.amazonaws.com/nodegroup: gpu
        priorityClassName: batch
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
        tolerations:
        - effect: NoSchedule
          key: nvidia.com/gpu
          value: 'true'
  status:
    fullyLabeledReplicas: 1
    observedGeneration: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: '2'
      deployment.kubernetes.io/max-replicas: '3'
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: inference
      pod-template-hash: 75f5dd4dc6
    name: inference-75f5dd4dc6
    namespace: ml
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: inference
      uid: ee26fb1b-7c09-4cce-a4b4-e964ae874d7d
    uid: 88d08fc7-affb-42b7-bb43-9c7c8876543a
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: inference
        pod-template-hash: 75f5dd4dc6
    template:
      metadata:
        labels:
          app: inference
          pod-template-hash: 75f5dd4dc6
      spec:
        containers:
        - image: registry.example.com/ml/inference:1.12.0
          name: inference
          resources:
            limits:
              memory: 10Gi
              nvidia.com/gpu: '1'
            requests:
              cpu: 2500m
              memory: 10Gi
        nodeSelector:
          eks.amazonaws.com/nodegroup: gpu
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
        tolerations:
        - effect: NoSchedule
          key: nvidia.com/gpu
          value: 'true'
  status:
    availableReplicas: 2
    fullyLabeledReplicas: 2
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: '2'
      deployment.kubernetes.io/max-replicas: '3'
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-01-12T09:29:08Z'
    generation: 1
    labels:
      app: grafana
      pod-template-hash: 85854cf966
    name: grafana-85854cf966
    namespace: monitoring
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: grafana
      uid: 361ca4f5-dca2-4d1b-9178-335f1b78524a
    uid: aebbf281-ba5b-4736-bb03-fd8e21b1bb1f
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: grafana
        pod-template-hash: 85854cf966
    template:
      metadata:
        labels:
          app: grafana
          pod-template-hash: 85854cf966
      spec:
        containers:
        - image: registry.example.com/monitoring/grafana:1.18.0
          name: grafana
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 200m
              memory: 512Mi
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 2
    fullyLabeledReplicas: 2
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: '1'
      deployment.kubernetes.io/max-replicas: '2'
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-01-12T09:29:33Z'
    generation: 1
    labels:
      app: log-archiver
      pod-template-hash: 8f655fcbb
    name: log-archiver-8f655fcbb
    namespace: monitoring
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: log-archiver
      uid: e904153d-3606-458f-a497-4683e76b7b20
    uid: a08bfdc3-f3d0-4a7f-925d-0c0528aefddc
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: log-archiver
        pod-template-hash: 8f655fcbb
    template:
      metadata:
        labels:
          app: log-archiver
          pod-template-hash: 8f655fcbb
      spec:
        containers:
        - image: registry.example.com/monitoring/log-archiver:1.23.0
          name: log-archiver
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 200m
              memory: 512Mi
        nodeSelector:
          eks.amazonaws.com/node-group: general
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
  status:
    fullyLabeledReplicas: 1
    observedGeneration: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: '15'
      deployment.kubernetes.io/max-replicas: '19'
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: api
      pod-template-hash: 6d97b9bb6
    name: api-6d97b9bb6
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: api
      uid: 8759832c-8f58-4c7f-b7a4-6107a919590b
    uid: 11627e9b-7bcf-4ece-8955-91a60e98c2cc
  spec:
    replicas: 15
    selector:
      matchLabels:
        app: api
        pod-template-hash: 6d97b9bb6
    template:
      metadata:
        labels:
          app: api
          pod-template-hash: 6d97b9bb6
      spec:
        containers:
        - image: registry.example.com/shop/api:1.8.0
          name: api
          resources:
            limits:
              memory: 2Gi
            requests:
              cpu: 750m
              memory: 2Gi
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app: api
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
  status:
    availableReplicas: 15
    fullyLabeledReplicas: 15
    observedGeneration: 1
    readyReplicas: 15
    replicas: 15
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: '8'
      deployment.kubernetes.io/max-replicas: '10'
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-01-12T09:29:21Z'
    generation: 1
    labels:
      app: cart
      pod-template-hash: 7bcdcf5c6
    name: cart-7bcdcf5c6
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: cart
      uid: e629a2f1-f7c9-4bea-b397-9d527851e463
    uid: 1e915c8a-c34e-4ed3-9888-b9f6fd5ff3a8
  spec:
    replicas: 8
    selector:
      matchLabels:
        app: cart
        pod-template-hash: 7bcdcf5c6
    template:
      metadata:
        labels:
          app: cart
          pod-template-hash: 7bcdcf5c6
      spec:
        affinity:
          podAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app: redis
                namespaces:
                - data
                topologyKey: kubernetes.io/hostname
              weight: 50
        containers:
        - image: registry.example.com/shop/cart:1.9.0
          name: cart
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 250m
              memory: 512Mi
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 8
    fullyLabeledReplicas: 8
    observedGeneration: 1
    readyReplicas: 8
    replicas: 8
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: '8'
      deployment.kubernetes.io/max-replicas: '10'
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: catalog
      pod-template-hash: 6fddbb89d7
    name: catalog-6fddbb89d7
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: catalog
      uid: 1e51df8a-ccf3-408b-b115-5760236fa61a
    uid: 34670eeb-39c7-46ae-bdef-d75b77ccc018
  spec:
    replicas: 8
    selector:
      matchLabels:
        app: catalog
        pod-template-hash: 6fddbb89d7
    template:
      metadata:
        labels:
          app: catalog
          pod-template-hash: 6fddbb89d7
      spec:
        containers:
        - image: registry.example.com/shop/catalog:1.12.0
          name: catalog
          resources:
            limits:
              memory: 1536Mi
            requests:
              cpu: 400m
              memory: 1536Mi
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 8
    fullyLabeledReplicas: 8
    observedGeneration: 1
    readyReplicas: 8
    replicas: 8
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: '6'
      deployment.kubernetes.io/max-replicas: '8'
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: checkout
      pod-template-hash: 7db49d96cc
    name: checkout-7db49d96cc
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: checkout
      uid: 325e71a6-2cce-45c0-9080-0e75b36f22c6
    uid: 58099f90-cc4e-4592-abcd-bbbef974b4c8
  spec:
    replicas: 6
    selector:
      matchLabels:
        app: checkout
        pod-template-hash: 7db49d96cc
    template:
      metadata:
        labels:
          app: checkout
          pod-template-hash: 7db49d96cc
      spec:
        containers:
        - image: registry.example.com/shop/checkout:1.13.0
          name: checkout
          resources:
            limits:
              memory: 1536Mi
            requests:
              cpu: 600m
              memory: 1536Mi
        priorityClassName: business-critical
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app: checkout
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
  status:
    availableReplicas: 6
    fullyLabeledReplicas: 6
    observedGeneration: 1
    readyReplicas: 6
    replicas: 6
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: '4'
      deployment.kubernetes.io/max-replicas: '5'
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-01-12T09:29:08Z'
    generation: 1
    labels:
      app: mailer
      pod-template-hash: 677756bb5f
    name: mailer-677756bb5f
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: mailer
      uid: a623bed1-eafa-4666-840b-111358c129ec
    uid: 59a9d1d9-0876-4c27-898f-9be279ba5f5e
  spec:
    replicas: 4
    selector:
      matchLabels:
        app: mailer
        pod-template-hash: 677756bb5f
    template:
      metadata:
        labels:
          app: mailer
          pod-template-hash: 677756bb5f
      spec:
        containers:
        - image: registry.example.com/shop/mailer:1.11.0
          name: mailer
          resources:
            limits:
              memory: 256Mi
            requests:
              cpu: 150m
              memory: 256Mi
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 4
    fullyLabeledReplicas: 4
    observedGeneration: 1
    readyReplicas: 4
    replicas: 4
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: '12'
      deployment.kubernetes.io/max-replicas: '15'
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-01-12T09:29:08Z'
    generation: 1
    labels:
      app: orders
      pod-template-hash: 76f9d66c56
    name: orders-76f9d66c56
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: orders
      uid: 3afd6edb-4613-4f3f-9f3f-7b3d1e3555ba
    uid: 8df25c80-272e-4b15-b768-43fc9404d7cc
  spec:
    replicas: 12
    selector:
      matchLabels:
        app: orders
        pod-template-hash: 76f9d66c56
    template:
      metadata:
        labels:
          app: orders
          pod-template-hash: 76f9d66c56
      spec:
        containers:
        - image: registry.example.com/shop/orders:1.11.0
          name: orders
          resources:
            limits:
              memory: 1Gi
            requests:
              cpu: 350m
              memory: 1Gi
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 12
    fullyLabeledReplicas: 12
    observedGeneration: 1
    readyReplicas: 12
    replicas: 12
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: '4'
      deployment.kubernetes.io/max-replicas: '5'
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: payments
      pod-template-hash: 6b7b694695
    name: payments-6b7b694695
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: payments
      uid: 71b174cc-a059-4974-bef1-6fb39d32147e
    uid: 67947732-bd55-44c4-ba8a-44b68362e4c4
  spec:
    replicas: 4
    selector:
      matchLabels:
        app: payments
        pod-template-hash: 6b7b694695
    template:
      metadata:
        labels:
          app: payments
          pod-template-hash: 6b7b694695
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: payments
              topologyKey: kubernetes.io/hostname
        containers:
        - image: registry.example.com/shop/payments:1.13.0
          name: payments
          resources:
            limits:
              memory: 1Gi
            requests:
              cpu: 400m
              memory: 1Gi
        priorityClassName: business-critical
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 4
    fullyLabeledReplicas: 4
    observedGeneration: 1
    readyReplicas: 4
    replicas: 4
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: '3'
      deployment.kubernetes.io/max-replicas: '4'
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: search
      pod-template-hash: 587975b647
    name: search-587975b647
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: search
      uid: 25213d51-aba5-4283-9f70-2db8e3df364a
    uid: ebe0b249-deaa-42e4-b108-e4fd99afa674
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: search
        pod-template-hash: 587975b647
    template:
      metadata:
        labels:
          app: search
          pod-template-hash: 587975b647
      spec:
        containers:
        - image: registry.example.com/shop/search:1.11.0
          name: search
          resources:
            limits:
              memory: 3Gi
            requests:
              cpu: 800m
              memory: 3Gi
        nodeSelector:
          disk: nvme
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app: search
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
  status:
    availableReplicas: 3
    fullyLabeledReplicas: 3
    observedGeneration: 1
    readyReplicas: 3
    replicas: 3
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: '4'
      deployment.kubernetes.io/max-replicas: '5'
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: sessions
      pod-template-hash: 69b9d87d95
    name: sessions-69b9d87d95
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: sessions
      uid: e714ba07-c8e3-4457-a9f7-185ac7ba5ff7
    uid: 5fc1b3de-df66-4d07-8487-06554c85ac1f
  spec:
    replicas: 4
    selector:
      matchLabels:
        app: sessions
        pod-template-hash: 69b9d87d95
    template:
      metadata:
        labels:
          app: sessions
          pod-template-hash: 69b9d87d95
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: sessions
              topologyKey: topology.kubernetes.io/zone
        containers:
        - image: registry.example.com/shop/sessions:1.13.0
          name: sessions
          resources:
            limits:
              memory: 2Gi
            requests:
              cpu: 250m
              memory: 2Gi
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 3
    fullyLabeledReplicas: 4
    observedGeneration: 1
    readyReplicas: 3
    replicas: 4
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: '18'
      deployment.kubernetes.io/max-replicas: '23'
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: web
      pod-template-hash: 7589f48ff
    name: web-7589f48ff
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: web
      uid: 5759f992-c006-4365-b970-fc64f9ec4451
    uid: 7d0e8b4f-4dba-4f91-9d5a-b9b9d4d79993
  spec:
    replicas: 18
    selector:
      matchLabels:
        app: web
        pod-template-hash: 7589f48ff
    template:
      metadata:
        labels:
          app: web
          pod-template-hash: 7589f48ff
      spec:
        containers:
        - image: registry.example.com/shop/web:1.8.0
          name: web
          resources:
            limits:
              memory: 1Gi
            requests:
              cpu: 500m
              memory: 1Gi
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app: web
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
  status:
    availableReplicas: 18
    fullyLabeledReplicas: 18
    observedGeneration: 1
    readyReplicas: 18
    replicas: 18
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-01-12T09:28:41Z'
    generation: 1
    name: etl
    namespace: analytics
    uid: 472efc8e-3858-429e-be2d-085e359427d7
  spec:
    progressDeadlineSeconds: 600
    replicas: 9
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: etl
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: etl
      spec:
        affinity:
          nodeAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - preference:
                matchExpressions:
                - key: eks.amazonaws.com/nodegroup
                  operator: In
                  values:
                  - spot
              weight: 100
        containers:
        - image: registry.example.com/analytics/etl:1.13.0
          name: etl
          resources:
            limits:
              memory: 2Gi
            requests:
              cpu: '1'
              memory: 2Gi
        priorityClassName: batch
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
        tolerations:
        - effect: NoSchedule
          key: spot
          value: 'true'
  status:
    availableReplicas: 9
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      lastUpdateTime: '2026-01-12T09:28:41Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      lastUpdateTime: '2026-01-12T09:28:41Z'
      message: ReplicaSet "etl-6f86cc489" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 9
    replicas: 9
    updatedReplicas: 9
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-01-12T09:29:33Z'
    generation: 1
    name: reports
    namespace: analytics
    uid: 0438a11b-41bc-4b56-b1dc-24d28de797c5
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: reports
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: reports
      spec:
        containers:
        - image: registry.example.com/analytics/reports:1.17.0
          name: reports
          resources:
            limits:
              memory: 4Gi
            requests:
              cpu: 3500m
              memory: 4Gi
        priorityClassName: batch
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:33Z'
      lastUpdateTime: '2026-01-12T09:29:33Z'
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-01-12T09:29:33Z'
      lastUpdateTime: '2026-01-12T09:29:33Z'
      message: ReplicaSet "reports-c7bbddb54" is progressing.
      reason: ReplicaSetUpdated
      status: 'True'
      type: Progressing
    observedGeneration: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-01-12T09:28:41Z'
    generation: 1
    name: thumbnailer
    namespace: analytics
    uid: 41f9fc5d-6f3f-47ae-a9c2-15b5bd22e691
  spec:
    progressDeadlineSeconds: 600
    replicas: 12
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: thumbnailer
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: thumbnailer
      spec:
        affinity:
          nodeAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - preference:
                matchExpressions:
                - key: eks.amazonaws.com/nodegroup
                  operator: In
                  values:
                  - spot
              weight: 100
        containers:
        - image: registry.example.com/analytics/thumbnailer:1.21.0
          name: thumbnailer
          resources:
            limits:
              memory: 768Mi
            requests:
              cpu: 500m
              memory: 768Mi
        priorityClassName: batch
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
        tolerations:
        - effect: NoSchedule
          key: spot
          value: 'true'
  status:
    availableReplicas: 12
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      lastUpdateTime: '2026-01-12T09:28:41Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      lastUpdateTime: '2026-01-12T09:28:41Z'
      message: ReplicaSet "thumbnailer-d97dc4c9c" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 12
    replicas: 12
    updatedReplicas: 12
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    name: gateway
    namespace: ingress
    uid: 455a021e-8703-45e9-870b-13209ab538f2
  spec:
    progressDeadlineSeconds: 600
    replicas: 6
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: gateway
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: gateway
      spec:
        containers:
        - image: registry.example.com/ingress/gateway:1.15.0
          name: gateway
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 500m
              memory: 512Mi
        priorityClassName: business-critical
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app: gateway
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
  status:
    availableReplicas: 6
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      lastUpdateTime: '2026-01-12T09:28:55Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      lastUpdateTime: '2026-01-12T09:28:55Z'
      message: ReplicaSet "gateway-66848c64b6" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 6
    replicas: 6
    updatedReplicas: 6
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-01-12T09:29:08Z'
    generation: 1
    name: coredns
    namespace: kube-system
    uid: 63c5aa81-2957-47ec-8b6f-fabf8fbe2835
  spec:
    progressDeadlineSeconds: 600
    replicas: 3
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: coredns
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: coredns
      spec:
        containers:
        - image: registry.example.com/kube-system/coredns:1.19.0
          name: coredns
          resources:
            limits:
              memory: 170Mi
            requests:
              cpu: 100m
              memory: 170Mi
        priorityClassName: system-cluster-critical
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app: coredns
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
  status:
    availableReplicas: 3
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      lastUpdateTime: '2026-01-12T09:29:08Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      lastUpdateTime: '2026-01-12T09:29:08Z'
      message: ReplicaSet "coredns-7547ccbb4c" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 3
    replicas: 3
    updatedReplicas: 3
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-01-12T09:29:33Z'
    generation: 1
    name: fine-tune
    namespace: ml
    uid: 110f5aad-18ee-4d5e-993c-e524e0e19f59
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: fine-tune
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: fine-tune
      spec:
        containers:
        - image: registry.example.com/ml/fine-tune:1.12.0
          name: fine-tune
          resources:
            limits:
              memory: 3Gi
              nvidia.com/gpu: '1'
            requests:
              cpu: '1'
              memory: 3Gi
        nodeSelector:
          eks.amazonaws.com/nodegroup: gpu
        priorityClassName: batch
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
        tolerations:
        - effect: NoSchedule
          key: nvidia.com/gpu
          value: 'true'
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:33Z'
      lastUpdateTime: '2026-01-12T09:29:33Z'
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-01-12T09:29:33Z'
      lastUpdateTime: '2026-01-12T09:29:33Z'
      message: ReplicaSet "fine-tune-5cf668d67" is progressing.
      reason: ReplicaSetUpdated
      status: 'True'
      type: Progressing
    observedGeneration: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-01-12T09:28:27Z'
    generation: 1
    name: inference
    namespace: ml
    uid: ee26fb1b-7c09-4cce-a4b4-e964ae874d7d
  spec:
    progressDeadlineSeconds: 600
    replicas: 2
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: inference
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: inference
      spec:
        containers:
        - image: registry.example.com/ml/inference:1.12.0
          name: inference
          resources:
            limits:
              memory: 10Gi
              nvidia.com/gpu: '1'
            requests:
              cpu: 2500m
              memory: 10Gi
        nodeSelector:
          eks.amazonaws.com/nodegroup: gpu
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
        tolerations:
        - effect: NoSchedule
          key: nvidia.com/gpu
          value: 'true'
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      lastUpdateTime: '2026-01-12T09:28:28Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      lastUpdateTime: '2026-01-12T09:28:28Z'
      message: ReplicaSet "inference-75f5dd4dc6" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-01-12T09:29:08Z'
    generation: 1
    name: grafana
    namespace: monitoring
    uid: 361ca4f5-dca2-4d1b-9178-335f1b78524a
  spec:
    progressDeadlineSeconds: 600
    replicas: 2
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: grafana
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: grafana
      spec:
        containers:
        - image: registry.example.com/monitoring/grafana:1.18.0
          name: grafana
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 200m
              memory: 512Mi
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      lastUpdateTime: '2026-01-12T09:29:08Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      lastUpdateTime: '2026-01-12T09:29:08Z'
      message: ReplicaSet "grafana-85854cf966" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-01-12T09:29:33Z'
    generation: 1
    name: log-archiver
    namespace: monitoring
    uid: e904153d-3606-458f-a497-4683e76b7b20
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: log-archiver
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: log-archiver
      spec:
        containers:
        - image: registry.example.com/monitoring/log-archiver:1.23.0
          name: log-archiver
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 200m
              memory: 512Mi
        nodeSelector:
          eks.amazonaws.com/node-group: general
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:33Z'
      lastUpdateTime: '2026-01-12T09:29:33Z'
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-01-12T09:29:33Z'
      lastUpdateTime: '2026-01-12T09:29:33Z'
      message: ReplicaSet "log-archiver-8f655fcbb" is progressing.
      reason: ReplicaSetUpdated
      status: 'True'
      type: Progressing
    observedGeneration: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    name: api
    namespace: shop
    uid: 8759832c-8f58-4c7f-b7a4-6107a919590b
  spec:
    progressDeadlineSeconds: 600
    replicas: 15
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: api
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: api
      spec:
        containers:
        - image: registry.example.com/shop/api:1.8.0
          name: api
          resources:
            limits:
              memory: 2Gi
            requests:
              cpu: 750m
              memory: 2Gi
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app: api
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
  status:
    availableReplicas: 15
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      lastUpdateTime: '2026-01-12T09:28:55Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      lastUpdateTime: '2026-01-12T09:28:55Z'
      message: ReplicaSet "api-6d97b9bb6" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 15
    replicas: 15
    updatedReplicas: 15
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-01-12T09:29:21Z'
    generation: 1
    name: cart
    namespace: shop
    uid: e629a2f1-f7c9-4bea-b397-9d527851e463
  spec:
    progressDeadlineSeconds: 600
    replicas: 8
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: cart
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: cart
      spec:
        affinity:
          podAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app: redis
                namespaces:
                - data
                topologyKey: kubernetes.io/hostname
              weight: 50
        containers:
        - image: registry.example.com/shop/cart:1.9.0
          name: cart
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 250m
              memory: 512Mi
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 8
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:21Z'
      lastUpdateTime: '2026-01-12T09:29:21Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-01-12T09:29:21Z'
      lastUpdateTime: '2026-01-12T09:29:21Z'
      message: ReplicaSet "cart-7bcdcf5c6" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 8
    replicas: 8
    updatedReplicas: 8
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    name: catalog
    namespace: shop
    uid: 1e51df8a-ccf3-408b-b115-5760236fa61a
  spec:
    progressDeadlineSeconds: 600
    replicas: 8
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: catalog
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: catalog
      spec:
        containers:
        - image: registry.example.com/shop/catalog:1.12.0
          name: catalog
          resources:
            limits:
              memory: 1536Mi
            requests:
              cpu: 400m
              memory: 1536Mi
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 8
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      lastUpdateTime: '2026-01-12T09:28:55Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      lastUpdateTime: '2026-01-12T09:28:55Z'
      message: ReplicaSet "catalog-6fddbb89d7" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 8
    replicas: 8
    updatedReplicas: 8
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    name: checkout
    namespace: shop
    uid: 325e71a6-2cce-45c0-9080-0e75b36f22c6
  spec:
    progressDeadlineSeconds: 600
    replicas: 6
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: checkout
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: checkout
      spec:
        containers:
        - image: registry.example.com/shop/checkout:1.13.0
          name: checkout
          resources:
            limits:
              memory: 1536Mi
            requests:
              cpu: 600m
              memory: 1536Mi
        priorityClassName: business-critical
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app: checkout
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
  status:
    availableReplicas: 6
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      lastUpdateTime: '2026-01-12T09:28:55Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      lastUpdateTime: '2026-01-12T09:28:55Z'
      message: ReplicaSet "checkout-7db49d96cc" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 6
    replicas: 6
    updatedReplicas: 6
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-01-12T09:29:08Z'
    generation: 1
    name: mailer
    namespace: shop
    uid: a623bed1-eafa-4666-840b-111358c129ec
  spec:
    progressDeadlineSeconds: 600
    replicas: 4
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: mailer
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: mailer
      spec:
        containers:
        - image: registry.example.com/shop/mailer:1.11.0
          name: mailer
          resources:
            limits:
              memory: 256Mi
            requests:
              cpu: 150m
              memory: 256Mi
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 4
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      lastUpdateTime: '2026-01-12T09:29:08Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      lastUpdateTime: '2026-01-12T09:29:08Z'
      message: ReplicaSet "mailer-677756bb5f" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 4
    replicas: 4
    updatedReplicas: 4
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-01-12T09:29:08Z'
    generation: 1
    name: orders
    namespace: shop
    uid: 3afd6edb-4613-4f3f-9f3f-7b3d1e3555ba
  spec:
    progressDeadlineSeconds: 600
    replicas: 12
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: orders
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: orders
      spec:
        containers:
        - image: registry.example.com/shop/orders:1.11.0
          name: orders
          resources:
            limits:
              memory: 1Gi
            requests:
              cpu: 350m
              memory: 1Gi
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 12
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      lastUpdateTime: '2026-01-12T09:29:08Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      lastUpdateTime: '2026-01-12T09:29:08Z'
      message: ReplicaSet "orders-76f9d66c56" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 12
    replicas: 12
    updatedReplicas: 12
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    name: payments
    namespace: shop
    uid: 71b174cc-a059-4974-bef1-6fb39d32147e
  spec:
    progressDeadlineSeconds: 600
    replicas: 4
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: payments
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: payments
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: payments
              topologyKey: kubernetes.io/hostname
        containers:
        - image: registry.example.com/shop/payments:1.13.0
          name: payments
          resources:
            limits:
              memory: 1Gi
            requests:
              cpu: 400m
              memory: 1Gi
        priorityClassName: business-critical
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 4
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      lastUpdateTime: '2026-01-12T09:28:55Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      lastUpdateTime: '2026-01-12T09:28:55Z'
      message: ReplicaSet "payments-6b7b694695" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 4
    replicas: 4
    updatedReplicas: 4
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-01-12T09:28:27Z'
    generation: 1
    name: search
    namespace: shop
    uid: 25213d51-aba5-4283-9f70-2db8e3df364a
  spec:
    progressDeadlineSeconds: 600
    replicas: 3
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: search
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: search
      spec:
        containers:
        - image: registry.example.com/shop/search:1.11.0
          name: search
          resources:
            limits:
              memory: 3Gi
            requests:
              cpu: 800m
              memory: 3Gi
        nodeSelector:
          disk: nvme
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app: search
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
  status:
    availableReplicas: 3
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      lastUpdateTime: '2026-01-12T09:28:28Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      lastUpdateTime: '2026-01-12T09:28:28Z'
      message: ReplicaSet "search-587975b647" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 3
    replicas: 3
    updatedReplicas: 3
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    name: sessions
    namespace: shop
    uid: e714ba07-c8e3-4457-a9f7-185ac7ba5ff7
  spec:
    progressDeadlineSeconds: 600
    replicas: 4
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: sessions
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: sessions
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: sessions
              topologyKey: topology.kubernetes.io/zone
        containers:
        - image: registry.example.com/shop/sessions:1.13.0
          name: sessions
          resources:
            limits:
              memory: 2Gi
            requests:
              cpu: 250m
              memory: 2Gi
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 3
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      lastUpdateTime: '2026-01-12T09:28:55Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      lastUpdateTime: '2026-01-12T09:28:55Z'
      message: ReplicaSet "sessions-69b9d87d95" is progressing.
      reason: ReplicaSetUpdated
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 3
    replicas: 4
    unavailableReplicas: 1
    updatedReplicas: 4
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    name: web
    namespace: shop
    uid: 5759f992-c006-4365-b970-fc64f9ec4451
  spec:
    progressDeadlineSeconds: 600
    replicas: 18
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: web
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - image: registry.example.com/shop/web:1.8.0
          name: web
          resources:
            limits:
              memory: 1Gi
            requests:
              cpu: 500m
              memory: 1Gi
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app: web
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
  status:
    availableReplicas: 18
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      lastUpdateTime: '2026-01-12T09:28:55Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      lastUpdateTime: '2026-01-12T09:28:55Z'
      message: ReplicaSet "web-7589f48ff" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 18
    replicas: 18
    updatedReplicas: 18
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: '2026-01-12T09:28:41Z'
    generation: 1
    name: kafka
    namespace: data
    uid: c18e7e3c-c7a4-459d-84d5-e2e1c15b9e41
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: OrderedReady
    replicas: 3
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: kafka
    serviceName: kafka
    template:
      metadata:
        labels:
          app: kafka
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: kafka
              topologyKey: kubernetes.io/hostname
        containers:
        - image: registry.example.com/data/kafka:1.10.0
          name: kafka
          resources:
            limits:
              memory: 6Gi
            requests:
              cpu: 1500m
              memory: 6Gi
        priorityClassName: business-critical
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app: kafka
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
    updateStrategy:
      rollingUpdate:
        partition: 0
      type: RollingUpdate
  status:
    availableReplicas: 3
    collisionCount: 0
    currentReplicas: 3
    currentRevision: kafka-64477984f
    observedGeneration: 1
    readyReplicas: 3
    replicas: 3
    updateRevision: kafka-64477984f
    updatedReplicas: 3
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    name: redis
    namespace: data
    uid: b80d5c81-efb8-4127-bbf6-cadaa2d4b3d6
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: OrderedReady
    replicas: 3
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: redis
    serviceName: redis
    template:
      metadata:
        labels:
          app: redis
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: redis
              topologyKey: kubernetes.io/hostname
        containers:
        - image: registry.example.com/data/redis:1.10.0
          name: redis
          resources:
            limits:
              memory: 3Gi
            requests:
              cpu: 300m
              memory: 3Gi
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
    updateStrategy:
      rollingUpdate:
        partition: 0
      type: RollingUpdate
  status:
    availableReplicas: 3
    collisionCount: 0
    currentReplicas: 3
    currentRevision: redis-7fc9dcdf77
    observedGeneration: 1
    readyReplicas: 3
    replicas: 3
    updateRevision: redis-7fc9dcdf77
    updatedReplicas: 3
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: '2026-01-12T09:28:41Z'
    generation: 1
    name: prometheus
    namespace: monitoring
    uid: 089a0400-63be-463b-9430-88bade026c82
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: OrderedReady
    replicas: 2
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: prometheus
    serviceName: prometheus
    template:
      metadata:
        labels:
          app: prometheus
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: prometheus
              topologyKey: kubernetes.io/hostname
        containers:
        - image: registry.example.com/monitoring/prometheus:1.21.0
          name: prometheus
          resources:
            limits:
              memory: 6Gi
            requests:
              cpu: '1'
              memory: 6Gi
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
    updateStrategy:
      rollingUpdate:
        partition: 0
      type: RollingUpdate
  status:
    availableReplicas: 2
    collisionCount: 0
    currentReplicas: 2
    currentRevision: prometheus-6d898c898
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
    updateRevision: prometheus-6d898c898
    updatedReplicas: 2
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:41Z'
    generation: 1
    labels:
      app: etl
      pod-template-hash: 6f86cc489
    name: etl-6f86cc489-bl6l5
    namespace: analytics
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: etl-6f86cc489
      uid: d2509635-da53-4fad-99af-9a4822b3a210
    uid: 14a865f8-84e5-44dc-b325-8c7c19daf4d5
  spec:
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - preference:
            matchExpressions:
            - key: eks.amazonaws.com/nodegroup
              operator: In
              values:
              - spot
          weight: 100
    containers:
    - image: registry.example.com/analytics/etl:1.13.0
      name: etl
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: '1'
          memory: 2Gi
    nodeName: spot-c1
    preemptionPolicy: PreemptLowerPriority
    priority: -100
    priorityClassName: batch
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoSchedule
      key: spot
      value: 'true'
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:41Z'
    generation: 1
    labels:
      app: etl
      pod-template-hash: 6f86cc489
    name: etl-6f86cc489-c6jkl
    namespace: analytics
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: etl-6f86cc489
      uid: d2509635-da53-4fad-99af-9a4822b3a210
    uid: 5fbe2d19-2e9d-4aa6-93d0-ea6de966a187
  spec:
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - preference:
            matchExpressions:
            - key: eks.amazonaws.com/nodegroup
              operator: In
              values:
              - spot
          weight: 100
    containers:
    - image: registry.example.com/analytics/etl:1.13.0
      name: etl
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: '1'
          memory: 2Gi
    nodeName: spot-b1
    preemptionPolicy: PreemptLowerPriority
    priority: -100
    priorityClassName: batch
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoSchedule
      key: spot
      value: 'true'
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:41Z'
    generation: 1
    labels:
      app: etl
      pod-template-hash: 6f86cc489
    name: etl-6f86cc489-dtnhm
    namespace: analytics
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: etl-6f86cc489
      uid: d2509635-da53-4fad-99af-9a4822b3a210
    uid: c07b27b1-5b92-4631-884a-53b786730788
  spec:
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - preference:
            matchExpressions:
            - key: eks.amazonaws.com/nodegroup
              operator: In
              values:
              - spot
          weight: 100
    containers:
    - image: registry.example.com/analytics/etl:1.13.0
      name: etl
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: '1'
          memory: 2Gi
    nodeName: spot-a1
    preemptionPolicy: PreemptLowerPriority
    priority: -100
    priorityClassName: batch
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoSchedule
      key: spot
      value: 'true'
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:41Z'
    generation: 1
    labels:
      app: etl
      pod-template-hash: 6f86cc489
    name: etl-6f86cc489-fhlcn
    namespace: analytics
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: etl-6f86cc489
      uid: d2509635-da53-4fad-99af-9a4822b3a210
    uid: 12645f5d-bec0-49c1-b804-3c4675214d78
  spec:
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - preference:
            matchExpressions:
            - key: eks.amazonaws.com/nodegroup
              operator: In
              values:
              - spot
          weight: 100
    containers:
    - image: registry.example.com/analytics/etl:1.13.0
      name: etl
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: '1'
          memory: 2Gi
    nodeName: spot-a1
    preemptionPolicy: PreemptLowerPriority
    priority: -100
    priorityClassName: batch
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoSchedule
      key: spot
      value: 'true'
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:41Z'
    generation: 1
    labels:
      app: etl
      pod-template-hash: 6f86cc489
    name: etl-6f86cc489-lzcfk
    namespace: analytics
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: etl-6f86cc489
      uid: d2509635-da53-4fad-99af-9a4822b3a210
    uid: ac7b63a0-128f-4f1d-badc-23d972805062
  spec:
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - preference:
            matchExpressions:
            - key: eks.amazonaws.com/nodegroup
              operator: In
              values:
              - spot
          weight: 100
    containers:
    - image: registry.example.com/analytics/etl:1.13.0
      name: etl
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: '1'
          memory: 2Gi
    nodeName: spot-c1
    preemptionPolicy: PreemptLowerPriority
    priority: -100
    priorityClassName: batch
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoSchedule
      key: spot
      value: 'true'
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:41Z'
    generation: 1
    labels:
      app: etl
      pod-template-hash: 6f86cc489
    name: etl-6f86cc489-ntbm2
    namespace: analytics
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: etl-6f86cc489
      uid: d2509635-da53-4fad-99af-9a4822b3a210
    uid: 40409048-a5a2-4704-96eb-b3c2a5505571
  spec:
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - preference:
            matchExpressions:
            - key: eks.amazonaws.com/nodegroup
              operator: In
              values:
              - spot
          weight: 100
    containers:
    - image: registry.example.com/analytics/etl:1.13.0
      name: etl
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: '1'
          memory: 2Gi
    nodeName: spot-a1
    preemptionPolicy: PreemptLowerPriority
    priority: -100
    priorityClassName: batch
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoSchedule
      key: spot
      value: 'true'
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:41Z'
    generation: 1
    labels:
      app: etl
      pod-template-hash: 6f86cc489
    name: etl-6f86cc489-q8lsr
    namespace: analytics
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: etl-6f86cc489
      uid: d2509635-da53-4fad-99af-9a4822b3a210
    uid: df108e9c-6f0e-4745-b166-8c71a81d26d1
  spec:
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - preference:
            matchExpressions:
            - key: eks.amazonaws.com/nodegroup
              operator: In
              values:
              - spot
          weight: 100
    containers:
    - image: registry.example.com/analytics/etl:1.13.0
      name: etl
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: '1'
          memory: 2Gi
    nodeName: spot-b1
    preemptionPolicy: PreemptLowerPriority
    priority: -100
    priorityClassName: batch
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoSchedule
      key: spot
      value: 'true'
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:41Z'
    generation: 1
    labels:
      app: etl
      pod-template-hash: 6f86cc489
    name: etl-6f86cc489-s7dl9
    namespace: analytics
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: etl-6f86cc489
      uid: d2509635-da53-4fad-99af-9a4822b3a210
    uid: aa923a23-2c1a-4c92-b73c-03f4e2d42cc0
  spec:
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - preference:
            matchExpressions:
            - key: eks.amazonaws.com/nodegroup
              operator: In
              values:
              - spot
          weight: 100
    containers:
    - image: registry.example.com/analytics/etl:1.13.0
      name: etl
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: '1'
          memory: 2Gi
    nodeName: spot-c1
    preemptionPolicy: PreemptLowerPriority
    priority: -100
    priorityClassName: batch
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoSchedule
      key: spot
      value: 'true'
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:41Z'
    generation: 1
    labels:
      app: etl
      pod-template-hash: 6f86cc489
    name: etl-6f86cc489-wfxdr
    namespace: analytics
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: etl-6f86cc489
      uid: d2509635-da53-4fad-99af-9a4822b3a210
    uid: e7b258fc-4e07-4f65-b6ad-da52f265f70c
  spec:
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - preference:
            matchExpressions:
            - key: eks.amazonaws.com/nodegroup
              operator: In
              values:
              - spot
          weight: 100
    containers:
    - image: registry.example.com/analytics/etl:1.13.0
      name: etl
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: '1'
          memory: 2Gi
    nodeName: spot-b1
    preemptionPolicy: PreemptLowerPriority
    priority: -100
    priorityClassName: batch
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoSchedule
      key: spot
      value: 'true'
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:29:33Z'
    generation: 1
    labels:
      app: reports
      pod-template-hash: c7bbddb54
    name: reports-c7bbddb54-b24hf
    namespace: analytics
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: reports-c7bbddb54
      uid: a6626c76-5b6b-4a97-99f4-5a157c603a8d
    uid: 4f44fb4d-9260-4e91-81d4-e578b05c9f3a
  spec:
    containers:
    - image: registry.example.com/analytics/reports:1.17.0
      name: reports
      resources:
        limits:
          memory: 4Gi
        requests:
          cpu: 3500m
          memory: 4Gi
    preemptionPolicy: PreemptLowerPriority
    priority: -100
    priorityClassName: batch
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:33Z'
      message: '0/20 nodes are available: 15 Insufficient cpu, 5 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/20 nodes are available: 15 No preemption victims found for incoming pod, 5 Preemption is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:41Z'
    generation: 1
    labels:
      app: thumbnailer
      pod-template-hash: d97dc4c9c
    name: thumbnailer-d97dc4c9c-26gfx
    namespace: analytics
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: thumbnailer-d97dc4c9c
      uid: db2eb324-1310-4a70-8366-e0b1ef6cc378
    uid: 89831afa-15a3-4645-8611-4f0e7a13bfa7
  spec:
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - preference:
            matchExpressions:
            - key: eks.amazonaws.com/nodegroup
              operator: In
              values:
              - spot
          weight: 100
    containers:
    - image: registry.example.com/analytics/thumbnailer:1.21.0
      name: thumbnailer
      resources:
        limits:
          memory: 768Mi
        requests:
          cpu: 500m
          memory: 768Mi
    nodeName: spot-b1
    preemptionPolicy: PreemptLowerPriority
    priority: -100
    priorityClassName: batch
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoSchedule
      key: spot
      value: 'true'
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:41Z'
    generation: 1
    labels:
      app: thumbnailer
      pod-template-hash: d97dc4c9c
    name: thumbnailer-d97dc4c9c-94m4t
    namespace: analytics
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: thumbnailer-d97dc4c9c
      uid: db2eb324-1310-4a70-8366-e0b1ef6cc378
    uid: 0a8aa76e-295a-43e8-89c1-c757a0deacf4
  spec:
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - preference:
            matchExpressions:
            - key: eks.amazonaws.com/nodegroup
              operator: In
              values:
              - spot
          weight: 100
    containers:
    - image: registry.example.com/analytics/thumbnailer:1.21.0
      name: thumbnailer
      resources:
        limits:
          memory: 768Mi
        requests:
          cpu: 500m
          memory: 768Mi
    nodeName: spot-b1
    preemptionPolicy: PreemptLowerPriority
    priority: -100
    priorityClassName: batch
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoSchedule
      key: spot
      value: 'true'
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:41Z'
    generation: 1
    labels:
      app: thumbnailer
      pod-template-hash: d97dc4c9c
    name: thumbnailer-d97dc4c9c-b2m6c
    namespace: analytics
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: thumbnailer-d97dc4c9c
      uid: db2eb324-1310-4a70-8366-e0b1ef6cc378
    uid: 90cadbf3-eef5-412e-b16e-73a6237a0e69
  spec:
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - preference:
            matchExpressions:
            - key: eks.amazonaws.com/nodegroup
              operator: In
              values:
              - spot
          weight: 100
    containers:
    - image: registry.example.com/analytics/thumbnailer:1.21.0
      name: thumbnailer
      resources:
        limits:
          memory: 768Mi
        requests:
          cpu: 500m
          memory: 768Mi
    nodeName: spot-c1
    preemptionPolicy: PreemptLowerPriority
    priority: -100
    priorityClassName: batch
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoSchedule
      key: spot
      value: 'true'
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:41Z'
    generation: 1
    labels:
      app: thumbnailer
      pod-template-hash: d97dc4c9c
    name: thumbnailer-d97dc4c9c-f6nn6
    namespace: analytics
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: thumbnailer-d97dc4c9c
      uid: db2eb324-1310-4a70-8366-e0b1ef6cc378
    uid: fc9f48e3-4bf4-45ce-82d5-575adb206e94
  spec:
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - preference:
            matchExpressions:
            - key: eks.amazonaws.com/nodegroup
              operator: In
              values:
              - spot
          weight: 100
    containers:
    - image: registry.example.com/analytics/thumbnailer:1.21.0
      name: thumbnailer
      resources:
        limits:
          memory: 768Mi
        requests:
          cpu: 500m
          memory: 768Mi
    nodeName: spot-c1
    preemptionPolicy: PreemptLowerPriority
    priority: -100
    priorityClassName: batch
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoSchedule
      key: spot
      value: 'true'
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:41Z'
    generation: 1
    labels:
      app: thumbnailer
      pod-template-hash: d97dc4c9c
    name: thumbnailer-d97dc4c9c-gbgld
    namespace: analytics
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: thumbnailer-d97dc4c9c
      uid: db2eb324-1310-4a70-8366-e0b1ef6cc378
    uid: 3ee5afc5-9eb0-4f2d-b444-14e4ce07114b
  spec:
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - preference:
            matchExpressions:
            - key: eks.amazonaws.com/nodegroup
              operator: In
              values:
              - spot
          weight: 100
    containers:
    - image: registry.example.com/analytics/thumbnailer:1.21.0
      name: thumbnailer
      resources:
        limits:
          memory: 768Mi
        requests:
          cpu: 500m
          memory: 768Mi
    nodeName: spot-a1
    preemptionPolicy: PreemptLowerPriority
    priority: -100
    priorityClassName: batch
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoSchedule
      key: spot
      value: 'true'
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:41Z'
    generation: 1
    labels:
      app: thumbnailer
      pod-template-hash: d97dc4c9c
    name: thumbnailer-d97dc4c9c-h5vsd
    namespace: analytics
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: thumbnailer-d97dc4c9c
      uid: db2eb324-1310-4a70-8366-e0b1ef6cc378
    uid: 4130b056-07df-42ab-8bd8-ad5ff304bb87
  spec:
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - preference:
            matchExpressions:
            - key: eks.amazonaws.com/nodegroup
              operator: In
              values:
              - spot
          weight: 100
    containers:
    - image: registry.example.com/analytics/thumbnailer:1.21.0
      name: thumbnailer
      resources:
        limits:
          memory: 768Mi
        requests:
          cpu: 500m
          memory: 768Mi
    nodeName: spot-c1
    preemptionPolicy: PreemptLowerPriority
    priority: -100
    priorityClassName: batch
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoSchedule
      key: spot
      value: 'true'
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:41Z'
    generation: 1
    labels:
      app: thumbnailer
      pod-template-hash: d97dc4c9c
    name: thumbnailer-d97dc4c9c-kc4s8
    namespace: analytics
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: thumbnailer-d97dc4c9c
      uid: db2eb324-1310-4a70-8366-e0b1ef6cc378
    uid: 9e7fb71f-18b0-4deb-9e62-4e0fc858157f
  spec:
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - preference:
            matchExpressions:
            - key: eks.amazonaws.com/nodegroup
              operator: In
              values:
              - spot
          weight: 100
    containers:
    - image: registry.example.com/analytics/thumbnailer:1.21.0
      name: thumbnailer
      resources:
        limits:
          memory: 768Mi
        requests:
          cpu: 500m
          memory: 768Mi
    nodeName: spot-b1
    preemptionPolicy: PreemptLowerPriority
    priority: -100
    priorityClassName: batch
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoSchedule
      key: spot
      value: 'true'
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:41Z'
    generation: 1
    labels:
      app: thumbnailer
      pod-template-hash: d97dc4c9c
    name: thumbnailer-d97dc4c9c-n6dk5
    namespace: analytics
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: thumbnailer-d97dc4c9c
      uid: db2eb324-1310-4a70-8366-e0b1ef6cc378
    uid: 103b87ea-4301-43fb-872d-8f6c6e439a01
  spec:
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - preference:
            matchExpressions:
            - key: eks.amazonaws.com/nodegroup
              operator: In
              values:
              - spot
          weight: 100
    containers:
    - image: registry.example.com/analytics/thumbnailer:1.21.0
      name: thumbnailer
      resources:
        limits:
          memory: 768Mi
        requests:
          cpu: 500m
          memory: 768Mi
    nodeName: spot-b1
    preemptionPolicy: PreemptLowerPriority
    priority: -100
    priorityClassName: batch
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoSchedule
      key: spot
      value: 'true'
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:41Z'
    generation: 1
    labels:
      app: thumbnailer
      pod-template-hash: d97dc4c9c
    name: thumbnailer-d97dc4c9c-rwrjk
    namespace: analytics
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: thumbnailer-d97dc4c9c
      uid: db2eb324-1310-4a70-8366-e0b1ef6cc378
    uid: 546a0323-82f8-4b17-87f6-50318304e343
  spec:
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - preference:
            matchExpressions:
            - key: eks.amazonaws.com/nodegroup
              operator: In
              values:
              - spot
          weight: 100
    containers:
    - image: registry.example.com/analytics/thumbnailer:1.21.0
      name: thumbnailer
      resources:
        limits:
          memory: 768Mi
        requests:
          cpu: 500m
          memory: 768Mi
    nodeName: spot-c1
    preemptionPolicy: PreemptLowerPriority
    priority: -100
    priorityClassName: batch
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoSchedule
      key: spot
      value: 'true'
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:41Z'
    generation: 1
    labels:
      app: thumbnailer
      pod-template-hash: d97dc4c9c
    name: thumbnailer-d97dc4c9c-tvl89
    namespace: analytics
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: thumbnailer-d97dc4c9c
      uid: db2eb324-1310-4a70-8366-e0b1ef6cc378
    uid: 64610327-de99-419c-a4ef-ee911d886121
  spec:
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - preference:
            matchExpressions:
            - key: eks.amazonaws.com/nodegroup
              operator: In
              values:
              - spot
          weight: 100
    containers:
    - image: registry.example.com/analytics/thumbnailer:1.21.0
      name: thumbnailer
      resources:
        limits:
          memory: 768Mi
        requests:
          cpu: 500m
          memory: 768Mi
    nodeName: spot-a1
    preemptionPolicy: PreemptLowerPriority
    priority: -100
    priorityClassName: batch
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoSchedule
      key: spot
      value: 'true'
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:41Z'
    generation: 1
    labels:
      app: thumbnailer
      pod-template-hash: d97dc4c9c
    name: thumbnailer-d97dc4c9c-zs8rt
    namespace: analytics
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: thumbnailer-d97dc4c9c
      uid: db2eb324-1310-4a70-8366-e0b1ef6cc378
    uid: 93c23219-83e9-4e56-8c81-cbd063c74ea5
  spec:
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - preference:
            matchExpressions:
            - key: eks.amazonaws.com/nodegroup
              operator: In
              values:
              - spot
          weight: 100
    containers:
    - image: registry.example.com/analytics/thumbnailer:1.21.0
      name: thumbnailer
      resources:
        limits:
          memory: 768Mi
        requests:
          cpu: 500m
          memory: 768Mi
    nodeName: spot-a1
    preemptionPolicy: PreemptLowerPriority
    priority: -100
    priorityClassName: batch
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoSchedule
      key: spot
      value: 'true'
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:41Z'
    generation: 1
    labels:
      app: thumbnailer
      pod-template-hash: d97dc4c9c
    name: thumbnailer-d97dc4c9c-zwxxc
    namespace: analytics
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: thumbnailer-d97dc4c9c
      uid: db2eb324-1310-4a70-8366-e0b1ef6cc378
    uid: 4433cc37-8496-4c06-8c3e-0124bb3a9fe6
  spec:
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - preference:
            matchExpressions:
            - key: eks.amazonaws.com/nodegroup
              operator: In
              values:
              - spot
          weight: 100
    containers:
    - image: registry.example.com/analytics/thumbnailer:1.21.0
      name: thumbnailer
      resources:
        limits:
          memory: 768Mi
        requests:
          cpu: 500m
          memory: 768Mi
    nodeName: spot-a1
    preemptionPolicy: PreemptLowerPriority
    priority: -100
    priorityClassName: batch
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoSchedule
      key: spot
      value: 'true'
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:41Z'
    generation: 1
    labels:
      app: kafka
      apps.kubernetes.io/pod-index: '0'
      controller-revision-hash: kafka-64477984f
      statefulset.kubernetes.io/pod-name: kafka-0
    name: kafka-0
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: StatefulSet
      name: kafka
      uid: c18e7e3c-c7a4-459d-84d5-e2e1c15b9e41
    uid: ec087337-c9f0-47a3-895d-f419e2e553a5
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: kafka
          topologyKey: kubernetes.io/hostname
    containers:
    - image: registry.example.com/data/kafka:1.10.0
      name: kafka
      resources:
        limits:
          memory: 6Gi
        requests:
          cpu: 1500m
          memory: 6Gi
    hostname: kafka-0
    nodeName: general-a5
    preemptionPolicy: PreemptLowerPriority
    priority: 100000
    priorityClassName: business-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    subdomain: kafka
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: kafka
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:41Z'
    generation: 1
    labels:
      app: kafka
      apps.kubernetes.io/pod-index: '1'
      controller-revision-hash: kafka-64477984f
      statefulset.kubernetes.io/pod-name: kafka-1
    name: kafka-1
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: StatefulSet
      name: kafka
      uid: c18e7e3c-c7a4-459d-84d5-e2e1c15b9e41
    uid: bf8f24b3-2aaa-4707-8ae5-62686980cc5c
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: kafka
          topologyKey: kubernetes.io/hostname
    containers:
    - image: registry.example.com/data/kafka:1.10.0
      name: kafka
      resources:
        limits:
          memory: 6Gi
        requests:
          cpu: 1500m
          memory: 6Gi
    hostname: kafka-1
    nodeName: general-c5
    preemptionPolicy: PreemptLowerPriority
    priority: 100000
    priorityClassName: business-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    subdomain: kafka
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: kafka
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:41Z'
    generation: 1
    labels:
      app: kafka
      apps.kubernetes.io/pod-index: '2'
      controller-revision-hash: kafka-64477984f
      statefulset.kubernetes.io/pod-name: kafka-2
    name: kafka-2
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: StatefulSet
      name: kafka
      uid: c18e7e3c-c7a4-459d-84d5-e2e1c15b9e41
    uid: e313def7-8463-412d-8e90-3c25202fbf96
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: kafka
          topologyKey: kubernetes.io/hostname
    containers:
    - image: registry.example.com/data/kafka:1.10.0
      name: kafka
      resources:
        limits:
          memory: 6Gi
        requests:
          cpu: 1500m
          memory: 6Gi
    hostname: kafka-2
    nodeName: general-b4
    preemptionPolicy: PreemptLowerPriority
    priority: 100000
    priorityClassName: business-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    subdomain: kafka
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: kafka
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:42Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:42Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:42Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: redis
      apps.kubernetes.io/pod-index: '0'
      controller-revision-hash: redis-7fc9dcdf77
      statefulset.kubernetes.io/pod-name: redis-0
    name: redis-0
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: StatefulSet
      name: redis
      uid: b80d5c81-efb8-4127-bbf6-cadaa2d4b3d6
    uid: 4b5ae2a7-1859-43c1-9bae-8c50a188667b
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: redis
          topologyKey: kubernetes.io/hostname
    containers:
    - image: registry.example.com/data/redis:1.10.0
      name: redis
      resources:
        limits:
          memory: 3Gi
        requests:
          cpu: 300m
          memory: 3Gi
    hostname: redis-0
    nodeName: general-c3
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    subdomain: redis
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:55Z'
    generation: 1
    labels:
      app: redis
      apps.kubernetes.io/pod-index: '1'
      controller-revision-hash: redis-7fc9dcdf77
      statefulset.kubernetes.io/pod-name: redis-1
    name: redis-1
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: StatefulSet
      name: redis
      uid: b80d5c81-efb8-4127-bbf6-cadaa2d4b3d6
    uid: 9751b67c-ddea-4527-b32c-d6ef97de0c8f
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: redis
          topologyKey: kubernetes.io/hostname
    containers:
    - image: registry.example.com/data/redis:1.10.0
      name: redis
      resources:
        limits:
          memory: 3Gi
        requests:
          cpu: 300m
          memory: 3Gi
    hostname: redis-1
    nodeName: general-a2
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    subdomain: redis
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:55Z'
    generation: 1
    labels:
      app: redis
      apps.kubernetes.io/pod-index: '2'
      controller-revision-hash: redis-7fc9dcdf77
      statefulset.kubernetes.io/pod-name: redis-2
    name: redis-2
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: StatefulSet
      name: redis
      uid: b80d5c81-efb8-4127-bbf6-cadaa2d4b3d6
    uid: ed3229cc-dcd8-48db-915c-007ff1132461
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: redis
          topologyKey: kubernetes.io/hostname
    containers:
    - image: registry.example.com/data/redis:1.10.0
      name: redis
      resources:
        limits:
          memory: 3Gi
        requests:
          cpu: 300m
          memory: 3Gi
    hostname: redis-2
    nodeName: general-b5
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    subdomain: redis
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:56Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:56Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:56Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:55Z'
    generation: 1
    labels:
      app: gateway
      pod-template-hash: 66848c64b6
    name: gateway-66848c64b6-98lzk
    namespace: ingress
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: gateway-66848c64b6
      uid: d8c76e01-6185-41b9-8208-006240d19081
    uid: 1f59953b-da86-40ce-a0ac-7627c7f860be
  spec:
    containers:
    - image: registry.example.com/ingress/gateway:1.15.0
      name: gateway
      resources:
        limits:
          memory: 512Mi
        requests:
          cpu: 500m
          memory: 512Mi
    nodeName: general-a5
    preemptionPolicy: PreemptLowerPriority
    priority: 100000
    priorityClassName: business-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: gateway
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: gateway
      pod-template-hash: 66848c64b6
    name: gateway-66848c64b6-mv6bj
    namespace: ingress
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: gateway-66848c64b6
      uid: d8c76e01-6185-41b9-8208-006240d19081
    uid: 8d04b66e-6bd3-48c4-8058-12f6788c0f30
  spec:
    containers:
    - image: registry.example.com/ingress/gateway:1.15.0
      name: gateway
      resources:
        limits:
          memory: 512Mi
        requests:
          cpu: 500m
          memory: 512Mi
    nodeName: general-c1
    preemptionPolicy: PreemptLowerPriority
    priority: 100000
    priorityClassName: business-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: gateway
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:55Z'
    generation: 1
    labels:
      app: gateway
      pod-template-hash: 66848c64b6
    name: gateway-66848c64b6-p7tmd
    namespace: ingress
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: gateway-66848c64b6
      uid: d8c76e01-6185-41b9-8208-006240d19081
    uid: 5f5bfcf2-8fdb-45d8-8e83-1fe2bb10e692
  spec:
    containers:
    - image: registry.example.com/ingress/gateway:1.15.0
      name: gateway
      resources:
        limits:
          memory: 512Mi
        requests:
          cpu: 500m
          memory: 512Mi
    nodeName: general-a1
    preemptionPolicy: PreemptLowerPriority
    priority: 100000
    priorityClassName: business-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: gateway
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:55Z'
    generation: 1
    labels:
      app: gateway
      pod-template-hash: 66848c64b6
    name: gateway-66848c64b6-qgkdt
    namespace: ingress
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: gateway-66848c64b6
      uid: d8c76e01-6185-41b9-8208-006240d19081
    uid: d38692f7-b0a3-4c2b-897d-8a4d5ed9fedd
  spec:
    containers:
    - image: registry.example.com/ingress/gateway:1.15.0
      name: gateway
      resources:
        limits:
          memory: 512Mi
        requests:
          cpu: 500m
          memory: 512Mi
    nodeName: general-b2
    preemptionPolicy: PreemptLowerPriority
    priority: 100000
    priorityClassName: business-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: gateway
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:55Z'
    generation: 1
    labels:
      app: gateway
      pod-template-hash: 66848c64b6
    name: gateway-66848c64b6-qm6pw
    namespace: ingress
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: gateway-66848c64b6
      uid: d8c76e01-6185-41b9-8208-006240d19081
    uid: 1c81d3ef-bdfb-48da-a4c6-d379973fbd4a
  spec:
    containers:
    - image: registry.example.com/ingress/gateway:1.15.0
      name: gateway
      resources:
        limits:
          memory: 512Mi
        requests:
          cpu: 500m
          memory: 512Mi
    nodeName: general-b4
    preemptionPolicy: PreemptLowerPriority
    priority: 100000
    priorityClassName: business-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: gateway
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:55Z'
    generation: 1
    labels:
      app: gateway
      pod-template-hash: 66848c64b6
    name: gateway-66848c64b6-zlc8j
    namespace: ingress
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: gateway-66848c64b6
      uid: d8c76e01-6185-41b9-8208-006240d19081
    uid: a6ec7e2d-76a7-4f37-9e3a-b87fdf2b0bcb
  spec:
    containers:
    - image: registry.example.com/ingress/gateway:1.15.0
      name: gateway
      resources:
        limits:
          memory: 512Mi
        requests:
          cpu: 500m
          memory: 512Mi
    nodeName: general-c4
    preemptionPolicy: PreemptLowerPriority
    priority: 100000
    priorityClassName: business-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: gateway
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: aws-node
      controller-revision-hash: 86b85cd899
      pod-template-generation: '1'
    name: aws-node-2wg9j
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: aws-node
      uid: fa674dfd-779b-4f34-9d53-de31ca221dba
    uid: c1e30742-e387-4302-95f8-23c59a850a45
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-c2
    containers:
    - image: registry.example.com/kube-system/aws-node:1.20.0
      name: aws-node
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 50m
          memory: 128Mi
    nodeName: general-c2
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: aws-node
      controller-revision-hash: 86b85cd899
      pod-template-generation: '1'
    name: aws-node-58wkr
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: aws-node
      uid: fa674dfd-779b-4f34-9d53-de31ca221dba
    uid: 9fc60e7a-af6f-4ccd-963a-7f3a2e6050c1
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-b2
    containers:
    - image: registry.example.com/kube-system/aws-node:1.20.0
      name: aws-node
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 50m
          memory: 128Mi
    nodeName: general-b2
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: aws-node
      controller-revision-hash: 86b85cd899
      pod-template-generation: '1'
    name: aws-node-6bjf5
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: aws-node
      uid: fa674dfd-779b-4f34-9d53-de31ca221dba
    uid: d9adfeaa-0625-4873-90f3-d0c9f14bba4c
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - spot-c1
    containers:
    - image: registry.example.com/kube-system/aws-node:1.20.0
      name: aws-node
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 50m
          memory: 128Mi
    nodeName: spot-c1
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: aws-node
      controller-revision-hash: 86b85cd899
      pod-template-generation: '1'
    name: aws-node-6fcqg
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: aws-node
      uid: fa674dfd-779b-4f34-9d53-de31ca221dba
    uid: 132c44ea-9a23-4860-b925-4b3be29ec42b
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - gpu-b1
    containers:
    - image: registry.example.com/kube-system/aws-node:1.20.0
      name: aws-node
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 50m
          memory: 128Mi
    nodeName: gpu-b1
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: aws-node
      controller-revision-hash: 86b85cd899
      pod-template-generation: '1'
    name: aws-node-8c6x4
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: aws-node
      uid: fa674dfd-779b-4f34-9d53-de31ca221dba
    uid: 9788d54b-a9b4-4edd-9292-ee4c19a65bef
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-b5
    containers:
    - image: registry.example.com/kube-system/aws-node:1.20.0
      name: aws-node
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 50m
          memory: 128Mi
    nodeName: general-b5
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: aws-node
      controller-revision-hash: 86b85cd899
      pod-template-generation: '1'
    name: aws-node-8k28b
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: aws-node
      uid: fa674dfd-779b-4f34-9d53-de31ca221dba
    uid: 0e7cae6e-c18a-4f23-8b05-be39d30b9304
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-b1
    containers:
    - image: registry.example.com/kube-system/aws-node:1.20.0
      name: aws-node
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 50m
          memory: 128Mi
    nodeName: general-b1
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: aws-node
      controller-revision-hash: 86b85cd899
      pod-template-generation: '1'
    name: aws-node-9crh7
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: aws-node
      uid: fa674dfd-779b-4f34-9d53-de31ca221dba
    uid: e8a4006f-e6e1-4011-8f99-dc6da632a5f2
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-a4
    containers:
    - image: registry.example.com/kube-system/aws-node:1.20.0
      name: aws-node
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 50m
          memory: 128Mi
    nodeName: general-a4
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: aws-node
      controller-revision-hash: 86b85cd899
      pod-template-generation: '1'
    name: aws-node-b58pf
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: aws-node
      uid: fa674dfd-779b-4f34-9d53-de31ca221dba
    uid: 28e5bbe3-2b66-4efc-9b1e-d171e5770f51
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-b4
    containers:
    - image: registry.example.com/kube-system/aws-node:1.20.0
      name: aws-node
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 50m
          memory: 128Mi
    nodeName: general-b4
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: aws-node
      controller-revision-hash: 86b85cd899
      pod-template-generation: '1'
    name: aws-node-ck9dp
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: aws-node
      uid: fa674dfd-779b-4f34-9d53-de31ca221dba
    uid: f70586bd-f9d5-474e-885f-210a7c4275d9
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-a2
    containers:
    - image: registry.example.com/kube-system/aws-node:1.20.0
      name: aws-node
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 50m
          memory: 128Mi
    nodeName: general-a2
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: aws-node
      controller-revision-hash: 86b85cd899
      pod-template-generation: '1'
    name: aws-node-jdn2g
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: aws-node
      uid: fa674dfd-779b-4f34-9d53-de31ca221dba
    uid: 90593147-7f97-42e0-a5e3-129826b44f6a
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - spot-b1
    containers:
    - image: registry.example.com/kube-system/aws-node:1.20.0
      name: aws-node
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 50m
          memory: 128Mi
    nodeName: spot-b1
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: aws-node
      controller-revision-hash: 86b85cd899
      pod-template-generation: '1'
    name: aws-node-k7zv7
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: aws-node
      uid: fa674dfd-779b-4f34-9d53-de31ca221dba
    uid: c93059f5-5737-447a-b2d8-67b2de0eab13
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-c4
    containers:
    - image: registry.example.com/kube-system/aws-node:1.20.0
      name: aws-node
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 50m
          memory: 128Mi
    nodeName: general-c4
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: aws-node
      controller-revision-hash: 86b85cd899
      pod-template-generation: '1'
    name: aws-node-km6kr
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: aws-node
      uid: fa674dfd-779b-4f34-9d53-de31ca221dba
    uid: 87588635-57d7-4815-b096-281cf8887325
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - spot-a1
    containers:
    - image: registry.example.com/kube-system/aws-node:1.20.0
      name: aws-node
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 50m
          memory: 128Mi
    nodeName: spot-a1
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: aws-node
      controller-revision-hash: 86b85cd899
      pod-template-generation: '1'
    name: aws-node-rcdlp
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: aws-node
      uid: fa674dfd-779b-4f34-9d53-de31ca221dba
    uid: c2dbf976-ce48-4499-bae8-515f6e8444a7
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-c1
    containers:
    - image: registry.example.com/kube-system/aws-node:1.20.0
      name: aws-node
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 50m
          memory: 128Mi
    nodeName: general-c1
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: aws-node
      controller-revision-hash: 86b85cd899
      pod-template-generation: '1'
    name: aws-node-slrxh
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: aws-node
      uid: fa674dfd-779b-4f34-9d53-de31ca221dba
    uid: 4b71381f-e9bd-41ba-b224-6ed9fc0f69f9
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-c3
    containers:
    - image: registry.example.com/kube-system/aws-node:1.20.0
      name: aws-node
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 50m
          memory: 128Mi
    nodeName: general-c3
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: aws-node
      controller-revision-hash: 86b85cd899
      pod-template-generation: '1'
    name: aws-node-sp225
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: aws-node
      uid: fa674dfd-779b-4f34-9d53-de31ca221dba
    uid: 4947d9c0-5bc8-42ba-a298-1f6645d350ce
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-a3
    containers:
    - image: registry.example.com/kube-system/aws-node:1.20.0
      name: aws-node
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 50m
          memory: 128Mi
    nodeName: general-a3
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: aws-node
      controller-revision-hash: 86b85cd899
      pod-template-generation: '1'
    name: aws-node-tc5nt
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: aws-node
      uid: fa674dfd-779b-4f34-9d53-de31ca221dba
    uid: 3c8dbd42-c4de-4d22-b66b-bb3be409aa5b
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-b3
    containers:
    - image: registry.example.com/kube-system/aws-node:1.20.0
      name: aws-node
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 50m
          memory: 128Mi
    nodeName: general-b3
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: aws-node
      controller-revision-hash: 86b85cd899
      pod-template-generation: '1'
    name: aws-node-td2rh
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: aws-node
      uid: fa674dfd-779b-4f34-9d53-de31ca221dba
    uid: 0b1a9b38-e0fb-4b01-befa-02be6f0e046d
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - gpu-a1
    containers:
    - image: registry.example.com/kube-system/aws-node:1.20.0
      name: aws-node
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 50m
          memory: 128Mi
    nodeName: gpu-a1
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: aws-node
      controller-revision-hash: 86b85cd899
      pod-template-generation: '1'
    name: aws-node-whq2b
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: aws-node
      uid: fa674dfd-779b-4f34-9d53-de31ca221dba
    uid: d14f9cbf-aaec-4997-bf99-3fdd3ffaf3b8
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-a5
    containers:
    - image: registry.example.com/kube-system/aws-node:1.20.0
      name: aws-node
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 50m
          memory: 128Mi
    nodeName: general-a5
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: aws-node
      controller-revision-hash: 86b85cd899
      pod-template-generation: '1'
    name: aws-node-x4d5v
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: aws-node
      uid: fa674dfd-779b-4f34-9d53-de31ca221dba
    uid: f49a6e35-9504-4d04-b1c4-74988efe5227
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-c5
    containers:
    - image: registry.example.com/kube-system/aws-node:1.20.0
      name: aws-node
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 50m
          memory: 128Mi
    nodeName: general-c5
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: aws-node
      controller-revision-hash: 86b85cd899
      pod-template-generation: '1'
    name: aws-node-xf6zj
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: aws-node
      uid: fa674dfd-779b-4f34-9d53-de31ca221dba
    uid: 83d100f6-fc55-46c8-a618-c37e1a1c76ea
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-a1
    containers:
    - image: registry.example.com/kube-system/aws-node:1.20.0
      name: aws-node
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 50m
          memory: 128Mi
    nodeName: general-a1
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:29:08Z'
    generation: 1
    labels:
      app: coredns
      pod-template-hash: 7547ccbb4c
    name: coredns-7547ccbb4c-kxs4n
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: coredns-7547ccbb4c
      uid: 363a28e2-8e2d-445a-8872-61b7b1faa017
    uid: 71b8f52b-abdb-446d-84a8-746dde1aaa4f
  spec:
    containers:
    - image: registry.example.com/kube-system/coredns:1.19.0
      name: coredns
      resources:
        limits:
          memory: 170Mi
        requests:
          cpu: 100m
          memory: 170Mi
    nodeName: general-b4
    preemptionPolicy: PreemptLowerPriority
    priority: 2000000000
    priorityClassName: system-cluster-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: coredns
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:29:08Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:29:08Z'
    generation: 1
    labels:
      app: coredns
      pod-template-hash: 7547ccbb4c
    name: coredns-7547ccbb4c-ljcj9
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: coredns-7547ccbb4c
      uid: 363a28e2-8e2d-445a-8872-61b7b1faa017
    uid: fbd19161-6957-45fe-8612-c5077db65e03
  spec:
    containers:
    - image: registry.example.com/kube-system/coredns:1.19.0
      name: coredns
      resources:
        limits:
          memory: 170Mi
        requests:
          cpu: 100m
          memory: 170Mi
    nodeName: general-c1
    preemptionPolicy: PreemptLowerPriority
    priority: 2000000000
    priorityClassName: system-cluster-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: coredns
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:29:08Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:29:08Z'
    generation: 1
    labels:
      app: coredns
      pod-template-hash: 7547ccbb4c
    name: coredns-7547ccbb4c-xvllh
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: coredns-7547ccbb4c
      uid: 363a28e2-8e2d-445a-8872-61b7b1faa017
    uid: fe72a2c5-ca7f-4765-a12b-ab5f50b573d7
  spec:
    containers:
    - image: registry.example.com/kube-system/coredns:1.19.0
      name: coredns
      resources:
        limits:
          memory: 170Mi
        requests:
          cpu: 100m
          memory: 170Mi
    nodeName: general-a1
    preemptionPolicy: PreemptLowerPriority
    priority: 2000000000
    priorityClassName: system-cluster-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: coredns
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:29:08Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: gpu-plugin
      controller-revision-hash: 869d9f594d
      pod-template-generation: '1'
    name: gpu-plugin-ckfl5
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: gpu-plugin
      uid: 13a209fa-c599-4e82-8ef1-2f78f9f98898
    uid: 1c0ed5b8-2257-4ea3-b51d-138642020ad1
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - gpu-a1
    containers:
    - image: registry.example.com/kube-system/gpu-plugin:1.22.0
      name: gpu-plugin
      resources:
        limits:
          memory: 64Mi
        requests:
          cpu: 50m
          memory: 64Mi
    nodeName: gpu-a1
    nodeSelector:
      eks.amazonaws.com/nodegroup: gpu
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoSchedule
      key: nvidia.com/gpu
      value: 'true'
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: gpu-plugin
      controller-revision-hash: 869d9f594d
      pod-template-generation: '1'
    name: gpu-plugin-h8tfd
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: gpu-plugin
      uid: 13a209fa-c599-4e82-8ef1-2f78f9f98898
    uid: 2bf1c79d-303f-4680-a0b2-dae5a50b3ac3
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - gpu-b1
    containers:
    - image: registry.example.com/kube-system/gpu-plugin:1.22.0
      name: gpu-plugin
      resources:
        limits:
          memory: 64Mi
        requests:
          cpu: 50m
          memory: 64Mi
    nodeName: gpu-b1
    nodeSelector:
      eks.amazonaws.com/nodegroup: gpu
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoSchedule
      key: nvidia.com/gpu
      value: 'true'
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: kube-proxy
      controller-revision-hash: 7c4cb448c
      pod-template-generation: '1'
    name: kube-proxy-2mwjv
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: ff901de2-1734-4cca-958d-719cd5677906
    uid: 0ca28081-3369-407e-ac51-28a9b53fbdae
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-b4
    containers:
    - image: registry.example.com/kube-system/kube-proxy:1.22.0
      name: kube-proxy
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 100m
          memory: 128Mi
    nodeName: general-b4
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: kube-proxy
      controller-revision-hash: 7c4cb448c
      pod-template-generation: '1'
    name: kube-proxy-48fpn
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: ff901de2-1734-4cca-958d-719cd5677906
    uid: 1c9778a8-9a68-4129-b5a4-45057fe9d783
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-b3
    containers:
    - image: registry.example.com/kube-system/kube-proxy:1.22.0
      name: kube-proxy
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 100m
          memory: 128Mi
    nodeName: general-b3
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: kube-proxy
      controller-revision-hash: 7c4cb448c
      pod-template-generation: '1'
    name: kube-proxy-65tgc
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: ff901de2-1734-4cca-958d-719cd5677906
    uid: cd8e1e4b-17d4-4aec-beda-7e6f9384834a
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-b1
    containers:
    - image: registry.example.com/kube-system/kube-proxy:1.22.0
      name: kube-proxy
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 100m
          memory: 128Mi
    nodeName: general-b1
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: kube-proxy
      controller-revision-hash: 7c4cb448c
      pod-template-generation: '1'
    name: kube-proxy-8g2tk
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: ff901de2-1734-4cca-958d-719cd5677906
    uid: 53b37666-27b9-4b1d-86c3-819a92dd9499
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - spot-b1
    containers:
    - image: registry.example.com/kube-system/kube-proxy:1.22.0
      name: kube-proxy
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 100m
          memory: 128Mi
    nodeName: spot-b1
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: kube-proxy
      controller-revision-hash: 7c4cb448c
      pod-template-generation: '1'
    name: kube-proxy-98rv8
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: ff901de2-1734-4cca-958d-719cd5677906
    uid: c55fdc59-d4a7-454d-a4dd-63d9f6e94f70
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - spot-c1
    containers:
    - image: registry.example.com/kube-system/kube-proxy:1.22.0
      name: kube-proxy
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 100m
          memory: 128Mi
    nodeName: spot-c1
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: kube-proxy
      controller-revision-hash: 7c4cb448c
      pod-template-generation: '1'
    name: kube-proxy-9q99c
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: ff901de2-1734-4cca-958d-719cd5677906
    uid: 8f1a77bd-bf87-4c72-953c-6b1ff2ec6875
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - gpu-a1
    containers:
    - image: registry.example.com/kube-system/kube-proxy:1.22.0
      name: kube-proxy
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 100m
          memory: 128Mi
    nodeName: gpu-a1
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: kube-proxy
      controller-revision-hash: 7c4cb448c
      pod-template-generation: '1'
    name: kube-proxy-9tfjc
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: ff901de2-1734-4cca-958d-719cd5677906
    uid: 87f63373-f3be-49df-92b9-79f652cdb5f4
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-c1
    containers:
    - image: registry.example.com/kube-system/kube-proxy:1.22.0
      name: kube-proxy
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 100m
          memory: 128Mi
    nodeName: general-c1
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: kube-proxy
      controller-revision-hash: 7c4cb448c
      pod-template-generation: '1'
    name: kube-proxy-d75kl
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: ff901de2-1734-4cca-958d-719cd5677906
    uid: 0c5bc944-90e5-4ab0-bc1a-a0ef6d6bd05a
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-a2
    containers:
    - image: registry.example.com/kube-system/kube-proxy:1.22.0
      name: kube-proxy
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 100m
          memory: 128Mi
    nodeName: general-a2
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: kube-proxy
      controller-revision-hash: 7c4cb448c
      pod-template-generation: '1'
    name: kube-proxy-fkpsg
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: ff901de2-1734-4cca-958d-719cd5677906
    uid: bc855db3-7d6e-40ca-8afe-6cfb61ee9531
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-a1
    containers:
    - image: registry.example.com/kube-system/kube-proxy:1.22.0
      name: kube-proxy
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 100m
          memory: 128Mi
    nodeName: general-a1
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: kube-proxy
      controller-revision-hash: 7c4cb448c
      pod-template-generation: '1'
    name: kube-proxy-gn427
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: ff901de2-1734-4cca-958d-719cd5677906
    uid: 973b54cc-91e1-4026-907b-9126aa08a974
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-a5
    containers:
    - image: registry.example.com/kube-system/kube-proxy:1.22.0
      name: kube-proxy
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 100m
          memory: 128Mi
    nodeName: general-a5
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: kube-proxy
      controller-revision-hash: 7c4cb448c
      pod-template-generation: '1'
    name: kube-proxy-hx8m8
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: ff901de2-1734-4cca-958d-719cd5677906
    uid: 31f9117f-4565-40a5-8c2b-7b3383dd3939
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-c2
    containers:
    - image: registry.example.com/kube-system/kube-proxy:1.22.0
      name: kube-proxy
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 100m
          memory: 128Mi
    nodeName: general-c2
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: kube-proxy
      controller-revision-hash: 7c4cb448c
      pod-template-generation: '1'
    name: kube-proxy-kfcb7
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: ff901de2-1734-4cca-958d-719cd5677906
    uid: 290bc88e-261f-41f0-b03a-45cc73d99585
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - gpu-b1
    containers:
    - image: registry.example.com/kube-system/kube-proxy:1.22.0
      name: kube-proxy
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 100m
          memory: 128Mi
    nodeName: gpu-b1
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: kube-proxy
      controller-revision-hash: 7c4cb448c
      pod-template-generation: '1'
    name: kube-proxy-kzpbn
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: ff901de2-1734-4cca-958d-719cd5677906
    uid: b52a2125-f836-4c71-8d96-9998df257319
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-b2
    containers:
    - image: registry.example.com/kube-system/kube-proxy:1.22.0
      name: kube-proxy
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 100m
          memory: 128Mi
    nodeName: general-b2
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: kube-proxy
      controller-revision-hash: 7c4cb448c
      pod-template-generation: '1'
    name: kube-proxy-l9qkx
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: ff901de2-1734-4cca-958d-719cd5677906
    uid: 8ca0b7db-33ec-417d-974d-d05cd6358ed5
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-c4
    containers:
    - image: registry.example.com/kube-system/kube-proxy:1.22.0
      name: kube-proxy
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 100m
          memory: 128Mi
    nodeName: general-c4
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: kube-proxy
      controller-revision-hash: 7c4cb448c
      pod-template-generation: '1'
    name: kube-proxy-lgthf
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: ff901de2-1734-4cca-958d-719cd5677906
    uid: 050bb9af-9e8f-42c2-8208-8923cacfa1d0
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-c5
    containers:
    - image: registry.example.com/kube-system/kube-proxy:1.22.0
      name: kube-proxy
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 100m
          memory: 128Mi
    nodeName: general-c5
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: kube-proxy
      controller-revision-hash: 7c4cb448c
      pod-template-generation: '1'
    name: kube-proxy-n7xss
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: ff901de2-1734-4cca-958d-719cd5677906
    uid: 942adbc2-c8bc-4125-9108-193474bfcf34
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-b5
    containers:
    - image: registry.example.com/kube-system/kube-proxy:1.22.0
      name: kube-proxy
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 100m
          memory: 128Mi
    nodeName: general-b5
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: kube-proxy
      controller-revision-hash: 7c4cb448c
      pod-template-generation: '1'
    name: kube-proxy-p7kvt
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: ff901de2-1734-4cca-958d-719cd5677906
    uid: 83f8e435-118b-48a2-8758-c2789afad80c
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-a3
    containers:
    - image: registry.example.com/kube-system/kube-proxy:1.22.0
      name: kube-proxy
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 100m
          memory: 128Mi
    nodeName: general-a3
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: kube-proxy
      controller-revision-hash: 7c4cb448c
      pod-template-generation: '1'
    name: kube-proxy-xc9bf
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: ff901de2-1734-4cca-958d-719cd5677906
    uid: b041b24b-7ef1-4a20-9db3-ac2607fe92a2
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-c3
    containers:
    - image: registry.example.com/kube-system/kube-proxy:1.22.0
      name: kube-proxy
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 100m
          memory: 128Mi
    nodeName: general-c3
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: kube-proxy
      controller-revision-hash: 7c4cb448c
      pod-template-generation: '1'
    name: kube-proxy-zn4hs
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: ff901de2-1734-4cca-958d-719cd5677906
    uid: 02d95c28-9fb5-429e-b80d-e68e9d844078
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-a4
    containers:
    - image: registry.example.com/kube-system/kube-proxy:1.22.0
      name: kube-proxy
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 100m
          memory: 128Mi
    nodeName: general-a4
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: kube-proxy
      controller-revision-hash: 7c4cb448c
      pod-template-generation: '1'
    name: kube-proxy-zph9q
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: kube-proxy
      uid: ff901de2-1734-4cca-958d-719cd5677906
    uid: 66b0a395-d033-4461-a813-ed2cfd6e3c7e
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - spot-a1
    containers:
    - image: registry.example.com/kube-system/kube-proxy:1.22.0
      name: kube-proxy
      resources:
        limits:
          memory: 128Mi
        requests:
          cpu: 100m
          memory: 128Mi
    nodeName: spot-a1
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:29:33Z'
    generation: 1
    labels:
      app: fine-tune
      pod-template-hash: 5cf668d67
    name: fine-tune-5cf668d67-8pnpq
    namespace: ml
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: fine-tune-5cf668d67
      uid: b65b93b8-448b-42d7-ac07-90de770841c4
    uid: f6377d0a-50ee-4166-a024-bfc76c51e0ca
  spec:
    containers:
    - image: registry.example.com/ml/fine-tune:1.12.0
      name: fine-tune
      resources:
        limits:
          memory: 3Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '1'
          memory: 3Gi
          nvidia.com/gpu: '1'
    nodeSelector:
      eks.amazonaws.com/nodegroup: gpu
    preemptionPolicy: PreemptLowerPriority
    priority: -100
    priorityClassName: batch
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoSchedule
      key: nvidia.com/gpu
      value: 'true'
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:33Z'
      message: '0/20 nodes are available: 15 node(s) didn''t match Pod''s node affinity/selector, 2 Insufficient nvidia.com/gpu, 3 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/20 nodes are available: 18 Preemption is not helpful for scheduling, 2 No preemption victims found for incoming pod.'
      observedGeneration: 1
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: inference
      pod-template-hash: 75f5dd4dc6
    name: inference-75f5dd4dc6-8mc47
    namespace: ml
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: inference-75f5dd4dc6
      uid: 88d08fc7-affb-42b7-bb43-9c7c8876543a
    uid: 1aed650d-0976-4829-9cb1-4b3825c4d41d
  spec:
    containers:
    - image: registry.example.com/ml/inference:1.12.0
      name: inference
      resources:
        limits:
          memory: 10Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: 2500m
          memory: 10Gi
          nvidia.com/gpu: '1'
    nodeName: gpu-a1
    nodeSelector:
      eks.amazonaws.com/nodegroup: gpu
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoSchedule
      key: nvidia.com/gpu
      value: 'true'
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: inference
      pod-template-hash: 75f5dd4dc6
    name: inference-75f5dd4dc6-wvsh9
    namespace: ml
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: inference-75f5dd4dc6
      uid: 88d08fc7-affb-42b7-bb43-9c7c8876543a
    uid: 25b4e33b-f715-4051-8ef8-0080d9b747fa
  spec:
    containers:
    - image: registry.example.com/ml/inference:1.12.0
      name: inference
      resources:
        limits:
          memory: 10Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: 2500m
          memory: 10Gi
          nvidia.com/gpu: '1'
    nodeName: gpu-b1
    nodeSelector:
      eks.amazonaws.com/nodegroup: gpu
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoSchedule
      key: nvidia.com/gpu
      value: 'true'
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: fluent-bit
      controller-revision-hash: 594c56d9c9
      pod-template-generation: '1'
    name: fluent-bit-22k7b
    namespace: monitoring
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: fluent-bit
      uid: e4f055be-0a57-4e85-8889-b65b268840c9
    uid: 0386f294-6bba-46da-a113-8a0b80501d89
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-a1
    containers:
    - image: registry.example.com/monitoring/fluent-bit:1.21.0
      name: fluent-bit
      resources:
        limits:
          memory: 256Mi
        requests:
          cpu: 100m
          memory: 256Mi
    nodeName: general-a1
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: fluent-bit
      controller-revision-hash: 594c56d9c9
      pod-template-generation: '1'
    name: fluent-bit-2nmm6
    namespace: monitoring
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: fluent-bit
      uid: e4f055be-0a57-4e85-8889-b65b268840c9
    uid: 3388461e-0ae4-4df4-a581-626e59e7a54a
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-a2
    containers:
    - image: registry.example.com/monitoring/fluent-bit:1.21.0
      name: fluent-bit
      resources:
        limits:
          memory: 256Mi
        requests:
          cpu: 100m
          memory: 256Mi
    nodeName: general-a2
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: fluent-bit
      controller-revision-hash: 594c56d9c9
      pod-template-generation: '1'
    name: fluent-bit-64qf8
    namespace: monitoring
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: fluent-bit
      uid: e4f055be-0a57-4e85-8889-b65b268840c9
    uid: 1b21d734-e80a-4f31-8757-647f6a30ee73
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-a5
    containers:
    - image: registry.example.com/monitoring/fluent-bit:1.21.0
      name: fluent-bit
      resources:
        limits:
          memory: 256Mi
        requests:
          cpu: 100m
          memory: 256Mi
    nodeName: general-a5
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: fluent-bit
      controller-revision-hash: 594c56d9c9
      pod-template-generation: '1'
    name: fluent-bit-67g87
    namespace: monitoring
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: fluent-bit
      uid: e4f055be-0a57-4e85-8889-b65b268840c9
    uid: 48ab4787-4adb-4cae-839d-d69aec3da3ad
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - spot-a1
    containers:
    - image: registry.example.com/monitoring/fluent-bit:1.21.0
      name: fluent-bit
      resources:
        limits:
          memory: 256Mi
        requests:
          cpu: 100m
          memory: 256Mi
    nodeName: spot-a1
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: fluent-bit
      controller-revision-hash: 594c56d9c9
      pod-template-generation: '1'
    name: fluent-bit-7kvkn
    namespace: monitoring
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: fluent-bit
      uid: e4f055be-0a57-4e85-8889-b65b268840c9
    uid: 2802aa6d-5163-47fd-b2e7-5d0fe04aba51
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-c5
    containers:
    - image: registry.example.com/monitoring/fluent-bit:1.21.0
      name: fluent-bit
      resources:
        limits:
          memory: 256Mi
        requests:
          cpu: 100m
          memory: 256Mi
    nodeName: general-c5
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: fluent-bit
      controller-revision-hash: 594c56d9c9
      pod-template-generation: '1'
    name: fluent-bit-8m2q8
    namespace: monitoring
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: fluent-bit
      uid: e4f055be-0a57-4e85-8889-b65b268840c9
    uid: d986feec-1245-417d-b534-86a8dfb8012b
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - gpu-a1
    containers:
    - image: registry.example.com/monitoring/fluent-bit:1.21.0
      name: fluent-bit
      resources:
        limits:
          memory: 256Mi
        requests:
          cpu: 100m
          memory: 256Mi
    nodeName: gpu-a1
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: fluent-bit
      controller-revision-hash: 594c56d9c9
      pod-template-generation: '1'
    name: fluent-bit-c96sm
    namespace: monitoring
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: fluent-bit
      uid: e4f055be-0a57-4e85-8889-b65b268840c9
    uid: 4a201513-f69d-487b-ac96-6b4e9ce0cbb6
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-b5
    containers:
    - image: registry.example.com/monitoring/fluent-bit:1.21.0
      name: fluent-bit
      resources:
        limits:
          memory: 256Mi
        requests:
          cpu: 100m
          memory: 256Mi
    nodeName: general-b5
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: fluent-bit
      controller-revision-hash: 594c56d9c9
      pod-template-generation: '1'
    name: fluent-bit-fkmkl
    namespace: monitoring
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: fluent-bit
      uid: e4f055be-0a57-4e85-8889-b65b268840c9
    uid: 0ef973f9-17b3-4446-b191-0a97785296ae
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-a3
    containers:
    - image: registry.example.com/monitoring/fluent-bit:1.21.0
      name: fluent-bit
      resources:
        limits:
          memory: 256Mi
        requests:
          cpu: 100m
          memory: 256Mi
    nodeName: general-a3
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: fluent-bit
      controller-revision-hash: 594c56d9c9
      pod-template-generation: '1'
    name: fluent-bit-gxmmv
    namespace: monitoring
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: fluent-bit
      uid: e4f055be-0a57-4e85-8889-b65b268840c9
    uid: d014f47d-dba8-4f31-b65f-7acea9008b4f
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-b1
    containers:
    - image: registry.example.com/monitoring/fluent-bit:1.21.0
      name: fluent-bit
      resources:
        limits:
          memory: 256Mi
        requests:
          cpu: 100m
          memory: 256Mi
    nodeName: general-b1
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: fluent-bit
      controller-revision-hash: 594c56d9c9
      pod-template-generation: '1'
    name: fluent-bit-jvj7q
    namespace: monitoring
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: fluent-bit
      uid: e4f055be-0a57-4e85-8889-b65b268840c9
    uid: e2cfb5ac-f52f-43bc-a666-49f9bfdc7213
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-b3
    containers:
    - image: registry.example.com/monitoring/fluent-bit:1.21.0
      name: fluent-bit
      resources:
        limits:
          memory: 256Mi
        requests:
          cpu: 100m
          memory: 256Mi
    nodeName: general-b3
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: fluent-bit
      controller-revision-hash: 594c56d9c9
      pod-template-generation: '1'
    name: fluent-bit-kq78p
    namespace: monitoring
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: fluent-bit
      uid: e4f055be-0a57-4e85-8889-b65b268840c9
    uid: 1371f47b-ffbe-4802-a2fe-97f59e3fd6d1
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-a4
    containers:
    - image: registry.example.com/monitoring/fluent-bit:1.21.0
      name: fluent-bit
      resources:
        limits:
          memory: 256Mi
        requests:
          cpu: 100m
          memory: 256Mi
    nodeName: general-a4
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: fluent-bit
      controller-revision-hash: 594c56d9c9
      pod-template-generation: '1'
    name: fluent-bit-lmrtt
    namespace: monitoring
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: fluent-bit
      uid: e4f055be-0a57-4e85-8889-b65b268840c9
    uid: 4ed56043-6ff2-4561-b89c-5443dae774cc
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-b4
    containers:
    - image: registry.example.com/monitoring/fluent-bit:1.21.0
      name: fluent-bit
      resources:
        limits:
          memory: 256Mi
        requests:
          cpu: 100m
          memory: 256Mi
    nodeName: general-b4
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: fluent-bit
      controller-revision-hash: 594c56d9c9
      pod-template-generation: '1'
    name: fluent-bit-mhlr4
    namespace: monitoring
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: fluent-bit
      uid: e4f055be-0a57-4e85-8889-b65b268840c9
    uid: fb3eb5a0-a694-4e5e-9971-9ab11b56fecf
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-c1
    containers:
    - image: registry.example.com/monitoring/fluent-bit:1.21.0
      name: fluent-bit
      resources:
        limits:
          memory: 256Mi
        requests:
          cpu: 100m
          memory: 256Mi
    nodeName: general-c1
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: fluent-bit
      controller-revision-hash: 594c56d9c9
      pod-template-generation: '1'
    name: fluent-bit-mz5vz
    namespace: monitoring
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: fluent-bit
      uid: e4f055be-0a57-4e85-8889-b65b268840c9
    uid: 092fab15-b262-4c7f-84ac-abc8664537ac
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-c3
    containers:
    - image: registry.example.com/monitoring/fluent-bit:1.21.0
      name: fluent-bit
      resources:
        limits:
          memory: 256Mi
        requests:
          cpu: 100m
          memory: 256Mi
    nodeName: general-c3
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: fluent-bit
      controller-revision-hash: 594c56d9c9
      pod-template-generation: '1'
    name: fluent-bit-mzjzz
    namespace: monitoring
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: fluent-bit
      uid: e4f055be-0a57-4e85-8889-b65b268840c9
    uid: 52f32b6e-e1ad-4203-bf64-57f5a36bc97f
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - spot-b1
    containers:
    - image: registry.example.com/monitoring/fluent-bit:1.21.0
      name: fluent-bit
      resources:
        limits:
          memory: 256Mi
        requests:
          cpu: 100m
          memory: 256Mi
    nodeName: spot-b1
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: fluent-bit
      controller-revision-hash: 594c56d9c9
      pod-template-generation: '1'
    name: fluent-bit-tr4pj
    namespace: monitoring
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: fluent-bit
      uid: e4f055be-0a57-4e85-8889-b65b268840c9
    uid: a20fbb14-f058-44e8-abbb-03801a1ddcbc
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-c4
    containers:
    - image: registry.example.com/monitoring/fluent-bit:1.21.0
      name: fluent-bit
      resources:
        limits:
          memory: 256Mi
        requests:
          cpu: 100m
          memory: 256Mi
    nodeName: general-c4
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: fluent-bit
      controller-revision-hash: 594c56d9c9
      pod-template-generation: '1'
    name: fluent-bit-vnb6b
    namespace: monitoring
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: fluent-bit
      uid: e4f055be-0a57-4e85-8889-b65b268840c9
    uid: 433d2c8b-a787-494c-b104-cfd60e124c1f
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-b2
    containers:
    - image: registry.example.com/monitoring/fluent-bit:1.21.0
      name: fluent-bit
      resources:
        limits:
          memory: 256Mi
        requests:
          cpu: 100m
          memory: 256Mi
    nodeName: general-b2
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: fluent-bit
      controller-revision-hash: 594c56d9c9
      pod-template-generation: '1'
    name: fluent-bit-w8qnz
    namespace: monitoring
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: fluent-bit
      uid: e4f055be-0a57-4e85-8889-b65b268840c9
    uid: a67bb93a-1506-443c-b182-b1b55cfb619f
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - spot-c1
    containers:
    - image: registry.example.com/monitoring/fluent-bit:1.21.0
      name: fluent-bit
      resources:
        limits:
          memory: 256Mi
        requests:
          cpu: 100m
          memory: 256Mi
    nodeName: spot-c1
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: fluent-bit
      controller-revision-hash: 594c56d9c9
      pod-template-generation: '1'
    name: fluent-bit-xrj99
    namespace: monitoring
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: fluent-bit
      uid: e4f055be-0a57-4e85-8889-b65b268840c9
    uid: c2e9f8e2-faaa-4a4e-b566-2fb15b21be7a
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - general-c2
    containers:
    - image: registry.example.com/monitoring/fluent-bit:1.21.0
      name: fluent-bit
      resources:
        limits:
          memory: 256Mi
        requests:
          cpu: 100m
          memory: 256Mi
    nodeName: general-c2
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: fluent-bit
      controller-revision-hash: 594c56d9c9
      pod-template-generation: '1'
    name: fluent-bit-zcgcv
    namespace: monitoring
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: fluent-bit
      uid: e4f055be-0a57-4e85-8889-b65b268840c9
    uid: 06abc5ad-1071-468e-8208-1c515870159d
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - gpu-b1
    containers:
    - image: registry.example.com/monitoring/fluent-bit:1.21.0
      name: fluent-bit
      resources:
        limits:
          memory: 256Mi
        requests:
          cpu: 100m
          memory: 256Mi
    nodeName: gpu-b1
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:29:08Z'
    generation: 1
    labels:
      app: grafana
      pod-template-hash: 85854cf966
    name: grafana-85854cf966-4k94j
    namespace: monitoring
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: grafana-85854cf966
      uid: aebbf281-ba5b-4736-bb03-fd8e21b1bb1f
    uid: 372ca5fb-0f6d-421d-abb5-8e09e9a8161a
  spec:
    containers:
    - image: registry.example.com/monitoring/grafana:1.18.0
      name: grafana
      resources:
        limits:
          memory: 512Mi
        requests:
          cpu: 200m
          memory: 512Mi
    nodeName: general-c3
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:29:08Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:29:08Z'
    generation: 1
    labels:
      app: grafana
      pod-template-hash: 85854cf966
    name: grafana-85854cf966-f24xn
    namespace: monitoring
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: grafana-85854cf966
      uid: aebbf281-ba5b-4736-bb03-fd8e21b1bb1f
    uid: dafee214-d64a-48c4-bfc9-ccb995a27e92
  spec:
    containers:
    - image: registry.example.com/monitoring/grafana:1.18.0
      name: grafana
      resources:
        limits:
          memory: 512Mi
        requests:
          cpu: 200m
          memory: 512Mi
    nodeName: general-a2
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:29:08Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:29:33Z'
    generation: 1
    labels:
      app: log-archiver
      pod-template-hash: 8f655fcbb
    name: log-archiver-8f655fcbb-xlz8p
    namespace: monitoring
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: log-archiver-8f655fcbb
      uid: a08bfdc3-f3d0-4a7f-925d-0c0528aefddc
    uid: 5a182c05-a86d-4832-a165-dc18f7eac772
  spec:
    containers:
    - image: registry.example.com/monitoring/log-archiver:1.23.0
      name: log-archiver
      resources:
        limits:
          memory: 512Mi
        requests:
          cpu: 200m
          memory: 512Mi
    nodeSelector:
      eks.amazonaws.com/node-group: general
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:33Z'
      message: '0/20 nodes are available: 15 node(s) didn''t match Pod''s node affinity/selector, 5 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/20 nodes are available: 20 Preemption is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:41Z'
    generation: 1
    labels:
      app: prometheus
      apps.kubernetes.io/pod-index: '0'
      controller-revision-hash: prometheus-6d898c898
      statefulset.kubernetes.io/pod-name: prometheus-0
    name: prometheus-0
    namespace: monitoring
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: StatefulSet
      name: prometheus
      uid: 089a0400-63be-463b-9430-88bade026c82
    uid: 127035ed-494f-4c44-9bfc-a1595f6308c4
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: prometheus
          topologyKey: kubernetes.io/hostname
    containers:
    - image: registry.example.com/monitoring/prometheus:1.21.0
      name: prometheus
      resources:
        limits:
          memory: 6Gi
        requests:
          cpu: '1'
          memory: 6Gi
    hostname: prometheus-0
    nodeName: general-b5
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    subdomain: prometheus
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:41Z'
    generation: 1
    labels:
      app: prometheus
      apps.kubernetes.io/pod-index: '1'
      controller-revision-hash: prometheus-6d898c898
      statefulset.kubernetes.io/pod-name: prometheus-1
    name: prometheus-1
    namespace: monitoring
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: StatefulSet
      name: prometheus
      uid: 089a0400-63be-463b-9430-88bade026c82
    uid: bc77f553-6482-4e97-995b-2554a2230abf
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: prometheus
          topologyKey: kubernetes.io/hostname
    containers:
    - image: registry.example.com/monitoring/prometheus:1.21.0
      name: prometheus
      resources:
        limits:
          memory: 6Gi
        requests:
          cpu: '1'
          memory: 6Gi
    hostname: prometheus-1
    nodeName: general-a4
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    subdomain: prometheus
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:41Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: api
      pod-template-hash: 6d97b9bb6
    name: api-6d97b9bb6-2jccj
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: api-6d97b9bb6
      uid: 11627e9b-7bcf-4ece-8955-91a60e98c2cc
    uid: 286c7100-0d68-48bf-8621-62b266c6bdce
  spec:
    containers:
    - image: registry.example.com/shop/api:1.8.0
      name: api
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: 750m
          memory: 2Gi
    nodeName: general-c5
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: api
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: api
      pod-template-hash: 6d97b9bb6
    name: api-6d97b9bb6-2tccp
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: api-6d97b9bb6
      uid: 11627e9b-7bcf-4ece-8955-91a60e98c2cc
    uid: bb3b9eb3-43ac-4508-af7b-c2dd1abfed05
  spec:
    containers:
    - image: registry.example.com/shop/api:1.8.0
      name: api
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: 750m
          memory: 2Gi
    nodeName: general-a4
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: api
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: api
      pod-template-hash: 6d97b9bb6
    name: api-6d97b9bb6-98t6j
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: api-6d97b9bb6
      uid: 11627e9b-7bcf-4ece-8955-91a60e98c2cc
    uid: f502255a-a789-4a30-a5b4-997f93d10453
  spec:
    containers:
    - image: registry.example.com/shop/api:1.8.0
      name: api
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: 750m
          memory: 2Gi
    nodeName: general-a3
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: api
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: api
      pod-template-hash: 6d97b9bb6
    name: api-6d97b9bb6-bbtsr
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: api-6d97b9bb6
      uid: 11627e9b-7bcf-4ece-8955-91a60e98c2cc
    uid: c34d3946-26ea-45d6-be48-3200ff0fc61a
  spec:
    containers:
    - image: registry.example.com/shop/api:1.8.0
      name: api
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: 750m
          memory: 2Gi
    nodeName: general-b5
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: api
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: api
      pod-template-hash: 6d97b9bb6
    name: api-6d97b9bb6-bs2ts
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: api-6d97b9bb6
      uid: 11627e9b-7bcf-4ece-8955-91a60e98c2cc
    uid: 9f8ffad6-6224-4d5e-8adf-29dc88944411
  spec:
    containers:
    - image: registry.example.com/shop/api:1.8.0
      name: api
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: 750m
          memory: 2Gi
    nodeName: general-a3
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: api
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: api
      pod-template-hash: 6d97b9bb6
    name: api-6d97b9bb6-cqtlk
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: api-6d97b9bb6
      uid: 11627e9b-7bcf-4ece-8955-91a60e98c2cc
    uid: 97b9be2c-a44b-4927-8994-6abc093efb10
  spec:
    containers:
    - image: registry.example.com/shop/api:1.8.0
      name: api
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: 750m
          memory: 2Gi
    nodeName: general-a5
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: api
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: api
      pod-template-hash: 6d97b9bb6
    name: api-6d97b9bb6-fgl48
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: api-6d97b9bb6
      uid: 11627e9b-7bcf-4ece-8955-91a60e98c2cc
    uid: 155e2a62-8383-4925-af52-629ab6dc9298
  spec:
    containers:
    - image: registry.example.com/shop/api:1.8.0
      name: api
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: 750m
          memory: 2Gi
    nodeName: general-a4
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: api
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: api
      pod-template-hash: 6d97b9bb6
    name: api-6d97b9bb6-fhs2d
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: api-6d97b9bb6
      uid: 11627e9b-7bcf-4ece-8955-91a60e98c2cc
    uid: 089e0792-8ec8-41f1-b9ab-ab8f0b3cac89
  spec:
    containers:
    - image: registry.example.com/shop/api:1.8.0
      name: api
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: 750m
          memory: 2Gi
    nodeName: general-c4
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: api
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: api
      pod-template-hash: 6d97b9bb6
    name: api-6d97b9bb6-hl9kq
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: api-6d97b9bb6
      uid: 11627e9b-7bcf-4ece-8955-91a60e98c2cc
    uid: 6171a3f0-f141-45ef-9be1-ff678712afe6
  spec:
    containers:
    - image: registry.example.com/shop/api:1.8.0
      name: api
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: 750m
          memory: 2Gi
    nodeName: general-b2
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: api
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: api
      pod-template-hash: 6d97b9bb6
    name: api-6d97b9bb6-l6wx8
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: api-6d97b9bb6
      uid: 11627e9b-7bcf-4ece-8955-91a60e98c2cc
    uid: 7abdcca2-facf-4adb-b7b9-280daaa3e2d4
  spec:
    containers:
    - image: registry.example.com/shop/api:1.8.0
      name: api
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: 750m
          memory: 2Gi
    nodeName: general-b5
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: api
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: api
      pod-template-hash: 6d97b9bb6
    name: api-6d97b9bb6-qkjwb
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: api-6d97b9bb6
      uid: 11627e9b-7bcf-4ece-8955-91a60e98c2cc
    uid: 355d3040-dadb-4298-b30d-13d09401ae1e
  spec:
    containers:
    - image: registry.example.com/shop/api:1.8.0
      name: api
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: 750m
          memory: 2Gi
    nodeName: general-c4
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: api
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: api
      pod-template-hash: 6d97b9bb6
    name: api-6d97b9bb6-s79n4
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: api-6d97b9bb6
      uid: 11627e9b-7bcf-4ece-8955-91a60e98c2cc
    uid: 926ef37f-663c-4847-9697-e82f4b5f5f92
  spec:
    containers:
    - image: registry.example.com/shop/api:1.8.0
      name: api
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: 750m
          memory: 2Gi
    nodeName: general-c5
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: api
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: api
      pod-template-hash: 6d97b9bb6
    name: api-6d97b9bb6-ss4fr
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: api-6d97b9bb6
      uid: 11627e9b-7bcf-4ece-8955-91a60e98c2cc
    uid: 0acb5e21-032d-44d4-a01c-d9761aea05b9
  spec:
    containers:
    - image: registry.example.com/shop/api:1.8.0
      name: api
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: 750m
          memory: 2Gi
    nodeName: general-b4
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: api
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: api
      pod-template-hash: 6d97b9bb6
    name: api-6d97b9bb6-vpfjc
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: api-6d97b9bb6
      uid: 11627e9b-7bcf-4ece-8955-91a60e98c2cc
    uid: c2ea6800-a445-417b-b785-4a20721679c2
  spec:
    containers:
    - image: registry.example.com/shop/api:1.8.0
      name: api
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: 750m
          memory: 2Gi
    nodeName: general-b5
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: api
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: api
      pod-template-hash: 6d97b9bb6
    name: api-6d97b9bb6-zr65w
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: api-6d97b9bb6
      uid: 11627e9b-7bcf-4ece-8955-91a60e98c2cc
    uid: 82d524ae-2aa2-456c-b979-0a24b9695eb9
  spec:
    containers:
    - image: registry.example.com/shop/api:1.8.0
      name: api
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: 750m
          memory: 2Gi
    nodeName: general-c4
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: api
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:29:21Z'
    generation: 1
    labels:
      app: cart
      pod-template-hash: 7bcdcf5c6
    name: cart-7bcdcf5c6-7ksf8
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: cart-7bcdcf5c6
      uid: 1e915c8a-c34e-4ed3-9888-b9f6fd5ff3a8
    uid: b0723054-a1f2-43b1-b407-7bd9576be4ee
  spec:
    affinity:
      podAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: redis
            namespaces:
            - data
            topologyKey: kubernetes.io/hostname
          weight: 50
    containers:
    - image: registry.example.com/shop/cart:1.9.0
      name: cart
      resources:
        limits:
          memory: 512Mi
        requests:
          cpu: 250m
          memory: 512Mi
    nodeName: general-b5
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:21Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:29:21Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:29:21Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:29:21Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:29:21Z'
    generation: 1
    labels:
      app: cart
      pod-template-hash: 7bcdcf5c6
    name: cart-7bcdcf5c6-8z5z6
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: cart-7bcdcf5c6
      uid: 1e915c8a-c34e-4ed3-9888-b9f6fd5ff3a8
    uid: 48d4dab7-f08f-48d8-9b33-4e85226edc9e
  spec:
    affinity:
      podAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: redis
            namespaces:
            - data
            topologyKey: kubernetes.io/hostname
          weight: 50
    containers:
    - image: registry.example.com/shop/cart:1.9.0
      name: cart
      resources:
        limits:
          memory: 512Mi
        requests:
          cpu: 250m
          memory: 512Mi
    nodeName: general-a2
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:21Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:29:21Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:29:21Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:29:21Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:29:21Z'
    generation: 1
    labels:
      app: cart
      pod-template-hash: 7bcdcf5c6
    name: cart-7bcdcf5c6-bt8kg
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: cart-7bcdcf5c6
      uid: 1e915c8a-c34e-4ed3-9888-b9f6fd5ff3a8
    uid: aa05f541-d248-4d5b-85ef-140991216147
  spec:
    affinity:
      podAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: redis
            namespaces:
            - data
            topologyKey: kubernetes.io/hostname
          weight: 50
    containers:
    - image: registry.example.com/shop/cart:1.9.0
      name: cart
      resources:
        limits:
          memory: 512Mi
        requests:
          cpu: 250m
          memory: 512Mi
    nodeName: general-b5
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:21Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:29:21Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:29:21Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:29:21Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:29:21Z'
    generation: 1
    labels:
      app: cart
      pod-template-hash: 7bcdcf5c6
    name: cart-7bcdcf5c6-g4pph
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: cart-7bcdcf5c6
      uid: 1e915c8a-c34e-4ed3-9888-b9f6fd5ff3a8
    uid: 28e7a3dd-e9d5-4fd6-888c-6ebbdaba6805
  spec:
    affinity:
      podAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: redis
            namespaces:
            - data
            topologyKey: kubernetes.io/hostname
          weight: 50
    containers:
    - image: registry.example.com/shop/cart:1.9.0
      name: cart
      resources:
        limits:
          memory: 512Mi
        requests:
          cpu: 250m
          memory: 512Mi
    nodeName: general-c3
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:21Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:29:21Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:29:21Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:29:21Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:29:21Z'
    generation: 1
    labels:
      app: cart
      pod-template-hash: 7bcdcf5c6
    name: cart-7bcdcf5c6-j6vb9
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: cart-7bcdcf5c6
      uid: 1e915c8a-c34e-4ed3-9888-b9f6fd5ff3a8
    uid: 60a45ca6-3e42-4696-87f1-21bf93dfaad1
  spec:
    affinity:
      podAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: redis
            namespaces:
            - data
            topologyKey: kubernetes.io/hostname
          weight: 50
    containers:
    - image: registry.example.com/shop/cart:1.9.0
      name: cart
      resources:
        limits:
          memory: 512Mi
        requests:
          cpu: 250m
          memory: 512Mi
    nodeName: general-a2
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:21Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:29:21Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:29:21Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:29:21Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:29:21Z'
    generation: 1
    labels:
      app: cart
      pod-template-hash: 7bcdcf5c6
    name: cart-7bcdcf5c6-ls5xl
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: cart-7bcdcf5c6
      uid: 1e915c8a-c34e-4ed3-9888-b9f6fd5ff3a8
    uid: 6541e486-f930-450c-9b74-51f20848ea5e
  spec:
    affinity:
      podAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: redis
            namespaces:
            - data
            topologyKey: kubernetes.io/hostname
          weight: 50
    containers:
    - image: registry.example.com/shop/cart:1.9.0
      name: cart
      resources:
        limits:
          memory: 512Mi
        requests:
          cpu: 250m
          memory: 512Mi
    nodeName: general-c3
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:21Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:29:21Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:29:21Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:29:21Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:29:21Z'
    generation: 1
    labels:
      app: cart
      pod-template-hash: 7bcdcf5c6
    name: cart-7bcdcf5c6-sp26j
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: cart-7bcdcf5c6
      uid: 1e915c8a-c34e-4ed3-9888-b9f6fd5ff3a8
    uid: 14080a04-cf09-4de6-b12e-e9d8f556a483
  spec:
    affinity:
      podAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: redis
            namespaces:
            - data
            topologyKey: kubernetes.io/hostname
          weight: 50
    containers:
    - image: registry.example.com/shop/cart:1.9.0
      name: cart
      resources:
        limits:
          memory: 512Mi
        requests:
          cpu: 250m
          memory: 512Mi
    nodeName: general-c3
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:21Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:29:21Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:29:21Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:29:21Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:29:21Z'
    generation: 1
    labels:
      app: cart
      pod-template-hash: 7bcdcf5c6
    name: cart-7bcdcf5c6-sz4ms
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: cart-7bcdcf5c6
      uid: 1e915c8a-c34e-4ed3-9888-b9f6fd5ff3a8
    uid: a37d429b-2ccf-43e4-b6ec-a9315e9d0349
  spec:
    affinity:
      podAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: redis
            namespaces:
            - data
            topologyKey: kubernetes.io/hostname
          weight: 50
    containers:
    - image: registry.example.com/shop/cart:1.9.0
      name: cart
      resources:
        limits:
          memory: 512Mi
        requests:
          cpu: 250m
          memory: 512Mi
    nodeName: general-b5
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:21Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:29:21Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:29:21Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:29:21Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: catalog
      pod-template-hash: 6fddbb89d7
    name: catalog-6fddbb89d7-5s4fj
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: catalog-6fddbb89d7
      uid: 34670eeb-39c7-46ae-bdef-d75b77ccc018
    uid: 0772378e-8770-4183-b889-94a372d57fd0
  spec:
    containers:
    - image: registry.example.com/shop/catalog:1.12.0
      name: catalog
      resources:
        limits:
          memory: 1536Mi
        requests:
          cpu: 400m
          memory: 1536Mi
    nodeName: general-c1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: catalog
      pod-template-hash: 6fddbb89d7
    name: catalog-6fddbb89d7-6dzc5
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: catalog-6fddbb89d7
      uid: 34670eeb-39c7-46ae-bdef-d75b77ccc018
    uid: 9f9905b3-1d0c-4994-a685-511165364622
  spec:
    containers:
    - image: registry.example.com/shop/catalog:1.12.0
      name: catalog
      resources:
        limits:
          memory: 1536Mi
        requests:
          cpu: 400m
          memory: 1536Mi
    nodeName: general-b3
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: catalog
      pod-template-hash: 6fddbb89d7
    name: catalog-6fddbb89d7-78fgc
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: catalog-6fddbb89d7
      uid: 34670eeb-39c7-46ae-bdef-d75b77ccc018
    uid: 0ed6593a-8cd2-4a92-b8e0-d8fbe04d41dc
  spec:
    containers:
    - image: registry.example.com/shop/catalog:1.12.0
      name: catalog
      resources:
        limits:
          memory: 1536Mi
        requests:
          cpu: 400m
          memory: 1536Mi
    nodeName: general-b2
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: catalog
      pod-template-hash: 6fddbb89d7
    name: catalog-6fddbb89d7-hwz9q
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: catalog-6fddbb89d7
      uid: 34670eeb-39c7-46ae-bdef-d75b77ccc018
    uid: fcd57ab2-b145-435f-afdf-22397cbe00e2
  spec:
    containers:
    - image: registry.example.com/shop/catalog:1.12.0
      name: catalog
      resources:
        limits:
          memory: 1536Mi
        requests:
          cpu: 400m
          memory: 1536Mi
    nodeName: general-a4
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: catalog
      pod-template-hash: 6fddbb89d7
    name: catalog-6fddbb89d7-jfhvv
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: catalog-6fddbb89d7
      uid: 34670eeb-39c7-46ae-bdef-d75b77ccc018
    uid: c6dea77e-a427-4335-87f0-1554f63ff9dc
  spec:
    containers:
    - image: registry.example.com/shop/catalog:1.12.0
      name: catalog
      resources:
        limits:
          memory: 1536Mi
        requests:
          cpu: 400m
          memory: 1536Mi
    nodeName: general-c3
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: catalog
      pod-template-hash: 6fddbb89d7
    name: catalog-6fddbb89d7-kc9nv
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: catalog-6fddbb89d7
      uid: 34670eeb-39c7-46ae-bdef-d75b77ccc018
    uid: 2069e9f0-afca-492f-8cd4-2d998f31cf78
  spec:
    containers:
    - image: registry.example.com/shop/catalog:1.12.0
      name: catalog
      resources:
        limits:
          memory: 1536Mi
        requests:
          cpu: 400m
          memory: 1536Mi
    nodeName: general-a1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: catalog
      pod-template-hash: 6fddbb89d7
    name: catalog-6fddbb89d7-v6vgc
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: catalog-6fddbb89d7
      uid: 34670eeb-39c7-46ae-bdef-d75b77ccc018
    uid: 64538386-10f3-4e24-a51d-0485afaf185e
  spec:
    containers:
    - image: registry.example.com/shop/catalog:1.12.0
      name: catalog
      resources:
        limits:
          memory: 1536Mi
        requests:
          cpu: 400m
          memory: 1536Mi
    nodeName: general-b4
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: catalog
      pod-template-hash: 6fddbb89d7
    name: catalog-6fddbb89d7-vlccv
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: catalog-6fddbb89d7
      uid: 34670eeb-39c7-46ae-bdef-d75b77ccc018
    uid: 9dcaf966-f48a-4006-9c03-06e7cdd842a4
  spec:
    containers:
    - image: registry.example.com/shop/catalog:1.12.0
      name: catalog
      resources:
        limits:
          memory: 1536Mi
        requests:
          cpu: 400m
          memory: 1536Mi
    nodeName: general-c5
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: checkout
      pod-template-hash: 7db49d96cc
    name: checkout-7db49d96cc-5kjnz
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: checkout-7db49d96cc
      uid: 58099f90-cc4e-4592-abcd-bbbef974b4c8
    uid: 3a9b460b-7286-4b64-b6f2-ed05031af925
  spec:
    containers:
    - image: registry.example.com/shop/checkout:1.13.0
      name: checkout
      resources:
        limits:
          memory: 1536Mi
        requests:
          cpu: 600m
          memory: 1536Mi
    nodeName: general-b1
    preemptionPolicy: PreemptLowerPriority
    priority: 100000
    priorityClassName: business-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: checkout
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: checkout
      pod-template-hash: 7db49d96cc
    name: checkout-7db49d96cc-6tn8l
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: checkout-7db49d96cc
      uid: 58099f90-cc4e-4592-abcd-bbbef974b4c8
    uid: 0ff0d220-379c-47cc-957f-e0f6a4b43d14
  spec:
    containers:
    - image: registry.example.com/shop/checkout:1.13.0
      name: checkout
      resources:
        limits:
          memory: 1536Mi
        requests:
          cpu: 600m
          memory: 1536Mi
    nodeName: general-c2
    preemptionPolicy: PreemptLowerPriority
    priority: 100000
    priorityClassName: business-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: checkout
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: checkout
      pod-template-hash: 7db49d96cc
    name: checkout-7db49d96cc-fghr6
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: checkout-7db49d96cc
      uid: 58099f90-cc4e-4592-abcd-bbbef974b4c8
    uid: ade54864-c0fe-457a-bfcb-49d8524f61a2
  spec:
    containers:
    - image: registry.example.com/shop/checkout:1.13.0
      name: checkout
      resources:
        limits:
          memory: 1536Mi
        requests:
          cpu: 600m
          memory: 1536Mi
    nodeName: general-c3
    preemptionPolicy: PreemptLowerPriority
    priority: 100000
    priorityClassName: business-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: checkout
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: checkout
      pod-template-hash: 7db49d96cc
    name: checkout-7db49d96cc-n9m7m
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: checkout-7db49d96cc
      uid: 58099f90-cc4e-4592-abcd-bbbef974b4c8
    uid: d58339fe-129d-44d1-adf4-e9ed0f6106d1
  spec:
    containers:
    - image: registry.example.com/shop/checkout:1.13.0
      name: checkout
      resources:
        limits:
          memory: 1536Mi
        requests:
          cpu: 600m
          memory: 1536Mi
    nodeName: general-b2
    preemptionPolicy: PreemptLowerPriority
    priority: 100000
    priorityClassName: business-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: checkout
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: checkout
      pod-template-hash: 7db49d96cc
    name: checkout-7db49d96cc-sdfx7
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: checkout-7db49d96cc
      uid: 58099f90-cc4e-4592-abcd-bbbef974b4c8
    uid: 0a652981-7500-404c-8444-192631949546
  spec:
    containers:
    - image: registry.example.com/shop/checkout:1.13.0
      name: checkout
      resources:
        limits:
          memory: 1536Mi
        requests:
          cpu: 600m
          memory: 1536Mi
    nodeName: general-a2
    preemptionPolicy: PreemptLowerPriority
    priority: 100000
    priorityClassName: business-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: checkout
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: checkout
      pod-template-hash: 7db49d96cc
    name: checkout-7db49d96cc-txhfv
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: checkout-7db49d96cc
      uid: 58099f90-cc4e-4592-abcd-bbbef974b4c8
    uid: 49aad20b-3e53-496e-a51e-301d1d1a71de
  spec:
    containers:
    - image: registry.example.com/shop/checkout:1.13.0
      name: checkout
      resources:
        limits:
          memory: 1536Mi
        requests:
          cpu: 600m
          memory: 1536Mi
    nodeName: general-a4
    preemptionPolicy: PreemptLowerPriority
    priority: 100000
    priorityClassName: business-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: checkout
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:29:08Z'
    generation: 1
    labels:
      app: mailer
      pod-template-hash: 677756bb5f
    name: mailer-677756bb5f-5cqjg
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: mailer-677756bb5f
      uid: 59a9d1d9-0876-4c27-898f-9be279ba5f5e
    uid: 96d57654-125a-4da0-9694-8ffefb2f56f3
  spec:
    containers:
    - image: registry.example.com/shop/mailer:1.11.0
      name: mailer
      resources:
        limits:
          memory: 256Mi
        requests:
          cpu: 150m
          memory: 256Mi
    nodeName: general-a4
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:29:08Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:29:08Z'
    generation: 1
    labels:
      app: mailer
      pod-template-hash: 677756bb5f
    name: mailer-677756bb5f-pxjrz
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: mailer-677756bb5f
      uid: 59a9d1d9-0876-4c27-898f-9be279ba5f5e
    uid: 4bd1890d-cbd0-45d9-945f-45bb64c02d24
  spec:
    containers:
    - image: registry.example.com/shop/mailer:1.11.0
      name: mailer
      resources:
        limits:
          memory: 256Mi
        requests:
          cpu: 150m
          memory: 256Mi
    nodeName: general-c5
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:29:08Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:29:08Z'
    generation: 1
    labels:
      app: mailer
      pod-template-hash: 677756bb5f
    name: mailer-677756bb5f-sdlbc
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: mailer-677756bb5f
      uid: 59a9d1d9-0876-4c27-898f-9be279ba5f5e
    uid: 45f0029a-4e6e-4821-a3b0-93d43ad3dbb7
  spec:
    containers:
    - image: registry.example.com/shop/mailer:1.11.0
      name: mailer
      resources:
        limits:
          memory: 256Mi
        requests:
          cpu: 150m
          memory: 256Mi
    nodeName: general-c1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:29:08Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:29:08Z'
    generation: 1
    labels:
      app: mailer
      pod-template-hash: 677756bb5f
    name: mailer-677756bb5f-zw6cc
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: mailer-677756bb5f
      uid: 59a9d1d9-0876-4c27-898f-9be279ba5f5e
    uid: 39359333-b3ca-4ced-9382-3d1b95c15e96
  spec:
    containers:
    - image: registry.example.com/shop/mailer:1.11.0
      name: mailer
      resources:
        limits:
          memory: 256Mi
        requests:
          cpu: 150m
          memory: 256Mi
    nodeName: general-b3
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:29:08Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:29:08Z'
    generation: 1
    labels:
      app: orders
      pod-template-hash: 76f9d66c56
    name: orders-76f9d66c56-2nv5d
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: orders-76f9d66c56
      uid: 8df25c80-272e-4b15-b768-43fc9404d7cc
    uid: bcad6904-0d0a-42cd-86c5-9d2cbea7aabc
  spec:
    containers:
    - image: registry.example.com/shop/orders:1.11.0
      name: orders
      resources:
        limits:
          memory: 1Gi
        requests:
          cpu: 350m
          memory: 1Gi
    nodeName: general-a5
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:29:08Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:29:08Z'
    generation: 1
    labels:
      app: orders
      pod-template-hash: 76f9d66c56
    name: orders-76f9d66c56-5fcl7
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: orders-76f9d66c56
      uid: 8df25c80-272e-4b15-b768-43fc9404d7cc
    uid: 794fd7f6-299d-4032-9c79-eaa5f1ca8c59
  spec:
    containers:
    - image: registry.example.com/shop/orders:1.11.0
      name: orders
      resources:
        limits:
          memory: 1Gi
        requests:
          cpu: 350m
          memory: 1Gi
    nodeName: general-a4
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:29:08Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:29:08Z'
    generation: 1
    labels:
      app: orders
      pod-template-hash: 76f9d66c56
    name: orders-76f9d66c56-6sq9j
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: orders-76f9d66c56
      uid: 8df25c80-272e-4b15-b768-43fc9404d7cc
    uid: 3883d449-955c-470d-9262-0246bf59b757
  spec:
    containers:
    - image: registry.example.com/shop/orders:1.11.0
      name: orders
      resources:
        limits:
          memory: 1Gi
        requests:
          cpu: 350m
          memory: 1Gi
    nodeName: general-b1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:29:08Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:29:08Z'
    generation: 1
    labels:
      app: orders
      pod-template-hash: 76f9d66c56
    name: orders-76f9d66c56-f55m6
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: orders-76f9d66c56
      uid: 8df25c80-272e-4b15-b768-43fc9404d7cc
    uid: cb27300b-e4e1-423a-be35-1645329aec23
  spec:
    containers:
    - image: registry.example.com/shop/orders:1.11.0
      name: orders
      resources:
        limits:
          memory: 1Gi
        requests:
          cpu: 350m
          memory: 1Gi
    nodeName: general-c2
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:29:08Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:29:08Z'
    generation: 1
    labels:
      app: orders
      pod-template-hash: 76f9d66c56
    name: orders-76f9d66c56-hqkc6
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: orders-76f9d66c56
      uid: 8df25c80-272e-4b15-b768-43fc9404d7cc
    uid: 30e3d14d-1dcd-4443-8ba2-b1a1cc05232d
  spec:
    containers:
    - image: registry.example.com/shop/orders:1.11.0
      name: orders
      resources:
        limits:
          memory: 1Gi
        requests:
          cpu: 350m
          memory: 1Gi
    nodeName: general-b5
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:29:08Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:29:08Z'
    generation: 1
    labels:
      app: orders
      pod-template-hash: 76f9d66c56
    name: orders-76f9d66c56-j7k7h
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: orders-76f9d66c56
      uid: 8df25c80-272e-4b15-b768-43fc9404d7cc
    uid: 2bc0bbda-f561-4e62-b08b-b232d5a7663e
  spec:
    containers:
    - image: registry.example.com/shop/orders:1.11.0
      name: orders
      resources:
        limits:
          memory: 1Gi
        requests:
          cpu: 350m
          memory: 1Gi
    nodeName: general-c1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:29:08Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:29:08Z'
    generation: 1
    labels:
      app: orders
      pod-template-hash: 76f9d66c56
    name: orders-76f9d66c56-jqmfr
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: orders-76f9d66c56
      uid: 8df25c80-272e-4b15-b768-43fc9404d7cc
    uid: 2799c9ce-0562-426f-be5c-907927b1098f
  spec:
    containers:
    - image: registry.example.com/shop/orders:1.11.0
      name: orders
      resources:
        limits:
          memory: 1Gi
        requests:
          cpu: 350m
          memory: 1Gi
    nodeName: general-c5
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:29:08Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:29:08Z'
    generation: 1
    labels:
      app: orders
      pod-template-hash: 76f9d66c56
    name: orders-76f9d66c56-nztwc
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: orders-76f9d66c56
      uid: 8df25c80-272e-4b15-b768-43fc9404d7cc
    uid: f9d48d70-d102-4ce2-9e39-7b9b588f1e38
  spec:
    containers:
    - image: registry.example.com/shop/orders:1.11.0
      name: orders
      resources:
        limits:
          memory: 1Gi
        requests:
          cpu: 350m
          memory: 1Gi
    nodeName: general-b4
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:29:08Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:29:08Z'
    generation: 1
    labels:
      app: orders
      pod-template-hash: 76f9d66c56
    name: orders-76f9d66c56-qpcmw
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: orders-76f9d66c56
      uid: 8df25c80-272e-4b15-b768-43fc9404d7cc
    uid: 60782b0c-81b3-4841-a502-53535a0519ce
  spec:
    containers:
    - image: registry.example.com/shop/orders:1.11.0
      name: orders
      resources:
        limits:
          memory: 1Gi
        requests:
          cpu: 350m
          memory: 1Gi
    nodeName: general-c4
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:29:08Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:29:08Z'
    generation: 1
    labels:
      app: orders
      pod-template-hash: 76f9d66c56
    name: orders-76f9d66c56-v6vvp
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: orders-76f9d66c56
      uid: 8df25c80-272e-4b15-b768-43fc9404d7cc
    uid: 404cd200-8ce0-4bf0-8405-141ac9197f2c
  spec:
    containers:
    - image: registry.example.com/shop/orders:1.11.0
      name: orders
      resources:
        limits:
          memory: 1Gi
        requests:
          cpu: 350m
          memory: 1Gi
    nodeName: general-b3
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:29:08Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:29:08Z'
    generation: 1
    labels:
      app: orders
      pod-template-hash: 76f9d66c56
    name: orders-76f9d66c56-wxzrd
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: orders-76f9d66c56
      uid: 8df25c80-272e-4b15-b768-43fc9404d7cc
    uid: a9bc2af3-2cca-4cc5-acf8-81729fc703f7
  spec:
    containers:
    - image: registry.example.com/shop/orders:1.11.0
      name: orders
      resources:
        limits:
          memory: 1Gi
        requests:
          cpu: 350m
          memory: 1Gi
    nodeName: general-a2
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:29:08Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:29:08Z'
    generation: 1
    labels:
      app: orders
      pod-template-hash: 76f9d66c56
    name: orders-76f9d66c56-x5vjn
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: orders-76f9d66c56
      uid: 8df25c80-272e-4b15-b768-43fc9404d7cc
    uid: 7a66234f-fdf6-478a-808b-76ed3adebfda
  spec:
    containers:
    - image: registry.example.com/shop/orders:1.11.0
      name: orders
      resources:
        limits:
          memory: 1Gi
        requests:
          cpu: 350m
          memory: 1Gi
    nodeName: general-a3
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:29:08Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: payments
      pod-template-hash: 6b7b694695
    name: payments-6b7b694695-9rbrs
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: payments-6b7b694695
      uid: 67947732-bd55-44c4-ba8a-44b68362e4c4
    uid: 131b59f3-cfbf-4e52-b9eb-29cadae8de94
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: payments
          topologyKey: kubernetes.io/hostname
    containers:
    - image: registry.example.com/shop/payments:1.13.0
      name: payments
      resources:
        limits:
          memory: 1Gi
        requests:
          cpu: 400m
          memory: 1Gi
    nodeName: general-b3
    preemptionPolicy: PreemptLowerPriority
    priority: 100000
    priorityClassName: business-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: payments
      pod-template-hash: 6b7b694695
    name: payments-6b7b694695-c7xfd
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: payments-6b7b694695
      uid: 67947732-bd55-44c4-ba8a-44b68362e4c4
    uid: 449d9283-64cb-4337-b34a-7e28eb017be5
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: payments
          topologyKey: kubernetes.io/hostname
    containers:
    - image: registry.example.com/shop/payments:1.13.0
      name: payments
      resources:
        limits:
          memory: 1Gi
        requests:
          cpu: 400m
          memory: 1Gi
    nodeName: general-c5
    preemptionPolicy: PreemptLowerPriority
    priority: 100000
    priorityClassName: business-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: payments
      pod-template-hash: 6b7b694695
    name: payments-6b7b694695-rmwft
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: payments-6b7b694695
      uid: 67947732-bd55-44c4-ba8a-44b68362e4c4
    uid: 0df4444b-c11a-41fd-92d5-65ca15e6282a
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: payments
          topologyKey: kubernetes.io/hostname
    containers:
    - image: registry.example.com/shop/payments:1.13.0
      name: payments
      resources:
        limits:
          memory: 1Gi
        requests:
          cpu: 400m
          memory: 1Gi
    nodeName: general-a3
    preemptionPolicy: PreemptLowerPriority
    priority: 100000
    priorityClassName: business-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: payments
      pod-template-hash: 6b7b694695
    name: payments-6b7b694695-vlhdd
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: payments-6b7b694695
      uid: 67947732-bd55-44c4-ba8a-44b68362e4c4
    uid: f5c1138d-1576-4f79-9846-bddeeff19f3e
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: payments
          topologyKey: kubernetes.io/hostname
    containers:
    - image: registry.example.com/shop/payments:1.13.0
      name: payments
      resources:
        limits:
          memory: 1Gi
        requests:
          cpu: 400m
          memory: 1Gi
    nodeName: general-b1
    preemptionPolicy: PreemptLowerPriority
    priority: 100000
    priorityClassName: business-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: search
      pod-template-hash: 587975b647
    name: search-587975b647-675nh
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: search-587975b647
      uid: ebe0b249-deaa-42e4-b108-e4fd99afa674
    uid: ab566950-fee4-4b0e-a94f-d96a60564b1a
  spec:
    containers:
    - image: registry.example.com/shop/search:1.11.0
      name: search
      resources:
        limits:
          memory: 3Gi
        requests:
          cpu: 800m
          memory: 3Gi
    nodeName: general-c1
    nodeSelector:
      disk: nvme
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: search
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: search
      pod-template-hash: 587975b647
    name: search-587975b647-j2vzs
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: search-587975b647
      uid: ebe0b249-deaa-42e4-b108-e4fd99afa674
    uid: 81b982f8-1a9a-4a8f-b847-66d879092330
  spec:
    containers:
    - image: registry.example.com/shop/search:1.11.0
      name: search
      resources:
        limits:
          memory: 3Gi
        requests:
          cpu: 800m
          memory: 3Gi
    nodeName: general-a1
    nodeSelector:
      disk: nvme
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: search
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:28Z'
    generation: 1
    labels:
      app: search
      pod-template-hash: 587975b647
    name: search-587975b647-m8v5k
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: search-587975b647
      uid: ebe0b249-deaa-42e4-b108-e4fd99afa674
    uid: 685e1b9d-b715-42cd-b74a-e656f1cd6a61
  spec:
    containers:
    - image: registry.example.com/shop/search:1.11.0
      name: search
      resources:
        limits:
          memory: 3Gi
        requests:
          cpu: 800m
          memory: 3Gi
    nodeName: general-b1
    nodeSelector:
      disk: nvme
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: search
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: sessions
      pod-template-hash: 69b9d87d95
    name: sessions-69b9d87d95-bwwz7
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: sessions-69b9d87d95
      uid: 5fc1b3de-df66-4d07-8487-06554c85ac1f
    uid: ff9dcb41-6ab1-48ed-8852-8bf849d7d91c
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: sessions
          topologyKey: topology.kubernetes.io/zone
    containers:
    - image: registry.example.com/shop/sessions:1.13.0
      name: sessions
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: 250m
          memory: 2Gi
    nodeName: general-a1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:55Z'
    generation: 1
    labels:
      app: sessions
      pod-template-hash: 69b9d87d95
    name: sessions-69b9d87d95-lx4px
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: sessions-69b9d87d95
      uid: 5fc1b3de-df66-4d07-8487-06554c85ac1f
    uid: b2b08b8f-b26a-412f-af3d-bba0c11ad201
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: sessions
          topologyKey: topology.kubernetes.io/zone
    containers:
    - image: registry.example.com/shop/sessions:1.13.0
      name: sessions
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: 250m
          memory: 2Gi
    nodeName: general-c2
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:55Z'
    generation: 1
    labels:
      app: sessions
      pod-template-hash: 69b9d87d95
    name: sessions-69b9d87d95-rpw6x
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: sessions-69b9d87d95
      uid: 5fc1b3de-df66-4d07-8487-06554c85ac1f
    uid: 6989c296-a588-4e0b-9db9-36152f855ca1
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: sessions
          topologyKey: topology.kubernetes.io/zone
    containers:
    - image: registry.example.com/shop/sessions:1.13.0
      name: sessions
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: 250m
          memory: 2Gi
    nodeName: general-b4
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:55Z'
    generation: 1
    labels:
      app: sessions
      pod-template-hash: 69b9d87d95
    name: sessions-69b9d87d95-x898h
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: sessions-69b9d87d95
      uid: 5fc1b3de-df66-4d07-8487-06554c85ac1f
    uid: 05b43580-2ab2-4f70-9c1d-c95fb9c0b572
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: sessions
          topologyKey: topology.kubernetes.io/zone
    containers:
    - image: registry.example.com/shop/sessions:1.13.0
      name: sessions
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: 250m
          memory: 2Gi
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      message: '0/20 nodes are available: 15 node(s) didn''t match pod anti-affinity rules, 5 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/20 nodes are available: 15 No preemption victims found for incoming pod, 5 Preemption is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: web
      pod-template-hash: 7589f48ff
    name: web-7589f48ff-2g74c
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: web-7589f48ff
      uid: 7d0e8b4f-4dba-4f91-9d5a-b9b9d4d79993
    uid: 830677ef-36ac-4d30-8e91-70d81de563c9
  spec:
    containers:
    - image: registry.example.com/shop/web:1.8.0
      name: web
      resources:
        limits:
          memory: 1Gi
        requests:
          cpu: 500m
          memory: 1Gi
    nodeName: general-b3
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: web
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: web
      pod-template-hash: 7589f48ff
    name: web-7589f48ff-49n4n
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: web-7589f48ff
      uid: 7d0e8b4f-4dba-4f91-9d5a-b9b9d4d79993
    uid: 828a6bf9-ca18-4132-9ceb-9991b064ae37
  spec:
    containers:
    - image: registry.example.com/shop/web:1.8.0
      name: web
      resources:
        limits:
          memory: 1Gi
        requests:
          cpu: 500m
          memory: 1Gi
    nodeName: general-c4
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: web
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: web
      pod-template-hash: 7589f48ff
    name: web-7589f48ff-65rpz
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: web-7589f48ff
      uid: 7d0e8b4f-4dba-4f91-9d5a-b9b9d4d79993
    uid: 1c522e00-2a4a-4394-a3cf-660e08899d78
  spec:
    containers:
    - image: registry.example.com/shop/web:1.8.0
      name: web
      resources:
        limits:
          memory: 1Gi
        requests:
          cpu: 500m
          memory: 1Gi
    nodeName: general-a5
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: web
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: web
      pod-template-hash: 7589f48ff
    name: web-7589f48ff-7rdvs
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: web-7589f48ff
      uid: 7d0e8b4f-4dba-4f91-9d5a-b9b9d4d79993
    uid: d2c6f4cc-5f38-45f6-a11d-a5d56ea5b4f9
  spec:
    containers:
    - image: registry.example.com/shop/web:1.8.0
      name: web
      resources:
        limits:
          memory: 1Gi
        requests:
          cpu: 500m
          memory: 1Gi
    nodeName: general-c2
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: web
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: web
      pod-template-hash: 7589f48ff
    name: web-7589f48ff-8nw2v
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: web-7589f48ff
      uid: 7d0e8b4f-4dba-4f91-9d5a-b9b9d4d79993
    uid: c3129366-4f95-484c-a68e-ecb577340c51
  spec:
    containers:
    - image: registry.example.com/shop/web:1.8.0
      name: web
      resources:
        limits:
          memory: 1Gi
        requests:
          cpu: 500m
          memory: 1Gi
    nodeName: general-a5
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: web
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: web
      pod-template-hash: 7589f48ff
    name: web-7589f48ff-9xksb
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: web-7589f48ff
      uid: 7d0e8b4f-4dba-4f91-9d5a-b9b9d4d79993
    uid: 1cbdceee-f214-4e36-b320-93c34096ef82
  spec:
    containers:
    - image: registry.example.com/shop/web:1.8.0
      name: web
      resources:
        limits:
          memory: 1Gi
        requests:
          cpu: 500m
          memory: 1Gi
    nodeName: general-c3
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: web
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: web
      pod-template-hash: 7589f48ff
    name: web-7589f48ff-fb498
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: web-7589f48ff
      uid: 7d0e8b4f-4dba-4f91-9d5a-b9b9d4d79993
    uid: ae03af9f-5817-4ca9-be24-4f6409fa5272
  spec:
    containers:
    - image: registry.example.com/shop/web:1.8.0
      name: web
      resources:
        limits:
          memory: 1Gi
        requests:
          cpu: 500m
          memory: 1Gi
    nodeName: general-b3
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: web
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: web
      pod-template-hash: 7589f48ff
    name: web-7589f48ff-fmc5l
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: web-7589f48ff
      uid: 7d0e8b4f-4dba-4f91-9d5a-b9b9d4d79993
    uid: 2c9612f0-c83a-490a-b2f7-c3e93a884f25
  spec:
    containers:
    - image: registry.example.com/shop/web:1.8.0
      name: web
      resources:
        limits:
          memory: 1Gi
        requests:
          cpu: 500m
          memory: 1Gi
    nodeName: general-c4
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: web
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: web
      pod-template-hash: 7589f48ff
    name: web-7589f48ff-g6c7j
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: web-7589f48ff
      uid: 7d0e8b4f-4dba-4f91-9d5a-b9b9d4d79993
    uid: 75888a53-3065-4d7a-9882-ed65a36d92a9
  spec:
    containers:
    - image: registry.example.com/shop/web:1.8.0
      name: web
      resources:
        limits:
          memory: 1Gi
        requests:
          cpu: 500m
          memory: 1Gi
    nodeName: general-c4
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: web
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: web
      pod-template-hash: 7589f48ff
    name: web-7589f48ff-h2z5p
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: web-7589f48ff
      uid: 7d0e8b4f-4dba-4f91-9d5a-b9b9d4d79993
    uid: bd4a5b66-f475-485f-8f0b-bda2cee0bc9e
  spec:
    containers:
    - image: registry.example.com/shop/web:1.8.0
      name: web
      resources:
        limits:
          memory: 1Gi
        requests:
          cpu: 500m
          memory: 1Gi
    nodeName: general-a4
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: web
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: web
      pod-template-hash: 7589f48ff
    name: web-7589f48ff-hl2px
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: web-7589f48ff
      uid: 7d0e8b4f-4dba-4f91-9d5a-b9b9d4d79993
    uid: 212c9f2f-15ff-4624-a755-c59acf6282a1
  spec:
    containers:
    - image: registry.example.com/shop/web:1.8.0
      name: web
      resources:
        limits:
          memory: 1Gi
        requests:
          cpu: 500m
          memory: 1Gi
    nodeName: general-b4
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: web
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: web
      pod-template-hash: 7589f48ff
    name: web-7589f48ff-lsvvd
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: web-7589f48ff
      uid: 7d0e8b4f-4dba-4f91-9d5a-b9b9d4d79993
    uid: 94300cbb-d5a3-4c29-ad56-7664f8db6b0d
  spec:
    containers:
    - image: registry.example.com/shop/web:1.8.0
      name: web
      resources:
        limits:
          memory: 1Gi
        requests:
          cpu: 500m
          memory: 1Gi
    nodeName: general-a2
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: web
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: web
      pod-template-hash: 7589f48ff
    name: web-7589f48ff-qpkvx
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: web-7589f48ff
      uid: 7d0e8b4f-4dba-4f91-9d5a-b9b9d4d79993
    uid: c46fc528-80d9-4d3a-8010-09e5b1b60d77
  spec:
    containers:
    - image: registry.example.com/shop/web:1.8.0
      name: web
      resources:
        limits:
          memory: 1Gi
        requests:
          cpu: 500m
          memory: 1Gi
    nodeName: general-b4
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: web
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: web
      pod-template-hash: 7589f48ff
    name: web-7589f48ff-s99l5
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: web-7589f48ff
      uid: 7d0e8b4f-4dba-4f91-9d5a-b9b9d4d79993
    uid: ca3b099a-93d5-494f-a856-d7a35d299b1a
  spec:
    containers:
    - image: registry.example.com/shop/web:1.8.0
      name: web
      resources:
        limits:
          memory: 1Gi
        requests:
          cpu: 500m
          memory: 1Gi
    nodeName: general-a2
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: web
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: web
      pod-template-hash: 7589f48ff
    name: web-7589f48ff-sffkk
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: web-7589f48ff
      uid: 7d0e8b4f-4dba-4f91-9d5a-b9b9d4d79993
    uid: 621e755f-0b80-4940-8d43-ac498f24b90f
  spec:
    containers:
    - image: registry.example.com/shop/web:1.8.0
      name: web
      resources:
        limits:
          memory: 1Gi
        requests:
          cpu: 500m
          memory: 1Gi
    nodeName: general-a5
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: web
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: web
      pod-template-hash: 7589f48ff
    name: web-7589f48ff-tckj4
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: web-7589f48ff
      uid: 7d0e8b4f-4dba-4f91-9d5a-b9b9d4d79993
    uid: fb9874b0-2159-4916-a92f-3b4d69349d67
  spec:
    containers:
    - image: registry.example.com/shop/web:1.8.0
      name: web
      resources:
        limits:
          memory: 1Gi
        requests:
          cpu: 500m
          memory: 1Gi
    nodeName: general-b5
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: web
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: web
      pod-template-hash: 7589f48ff
    name: web-7589f48ff-v5q66
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: web-7589f48ff
      uid: 7d0e8b4f-4dba-4f91-9d5a-b9b9d4d79993
    uid: d6fd15dc-8965-4628-bce3-0bc37059fdbe
  spec:
    containers:
    - image: registry.example.com/shop/web:1.8.0
      name: web
      resources:
        limits:
          memory: 1Gi
        requests:
          cpu: 500m
          memory: 1Gi
    nodeName: general-b5
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: web
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    labels:
      app: web
      pod-template-hash: 7589f48ff
    name: web-7589f48ff-wn9sr
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: web-7589f48ff
      uid: 7d0e8b4f-4dba-4f91-9d5a-b9b9d4d79993
    uid: 8744490f-2e48-4ce5-9f08-72d04915dee0
  spec:
    containers:
    - image: registry.example.com/shop/web:1.8.0
      name: web
      resources:
        limits:
          memory: 1Gi
        requests:
          cpu: 500m
          memory: 1Gi
    nodeName: general-c2
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: web
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-01-12T09:28:54Z'
      status: 'True'
      type: PodScheduled
    phase: Running
    qosClass: Burstable
    startTime: '2026-01-12T09:28:55Z'
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: '2026-01-12T09:28:41Z'
    generation: 1
    name: kafka
    namespace: data
    uid: 304adb32-ba2f-4f99-9e07-8b88fa07517d
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: kafka
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:42Z'
      observedGeneration: 1
      reason: SufficientPods
      status: 'True'
      type: DisruptionAllowed
    currentHealthy: 3
    desiredHealthy: 2
    disruptionsAllowed: 1
    expectedPods: 3
    observedGeneration: 1
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    name: redis
    namespace: data
    uid: 5acf0dc6-b9aa-4258-bc99-82790c361677
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: redis
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:56Z'
      observedGeneration: 1
      reason: SufficientPods
      status: 'True'
      type: DisruptionAllowed
    currentHealthy: 3
    desiredHealthy: 2
    disruptionsAllowed: 1
    expectedPods: 3
    observedGeneration: 1
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    name: gateway
    namespace: ingress
    uid: eed07022-7842-4df2-8ea0-cd44492a510f
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: gateway
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      observedGeneration: 1
      reason: SufficientPods
      status: 'True'
      type: DisruptionAllowed
    currentHealthy: 6
    desiredHealthy: 5
    disruptionsAllowed: 1
    expectedPods: 6
    observedGeneration: 1
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: '2026-01-12T09:29:08Z'
    generation: 1
    name: coredns
    namespace: kube-system
    uid: 4fa9a8da-702f-4ae1-8088-e6d26498cf51
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: coredns
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:08Z'
      observedGeneration: 1
      reason: SufficientPods
      status: 'True'
      type: DisruptionAllowed
    currentHealthy: 3
    desiredHealthy: 2
    disruptionsAllowed: 1
    expectedPods: 3
    observedGeneration: 1
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: '2026-01-12T09:28:27Z'
    generation: 1
    name: inference
    namespace: ml
    uid: 62fb6dcc-3c73-4a8c-be8d-b1e8e8b06830
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: inference
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      observedGeneration: 1
      reason: SufficientPods
      status: 'True'
      type: DisruptionAllowed
    currentHealthy: 2
    desiredHealthy: 1
    disruptionsAllowed: 1
    expectedPods: 2
    observedGeneration: 1
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    name: api
    namespace: shop
    uid: 2d8a115e-ae0b-49fb-88e6-69d25796c8cf
  spec:
    maxUnavailable: 20%
    selector:
      matchLabels:
        app: api
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      observedGeneration: 1
      reason: SufficientPods
      status: 'True'
      type: DisruptionAllowed
    currentHealthy: 15
    desiredHealthy: 12
    disruptionsAllowed: 3
    expectedPods: 15
    observedGeneration: 1
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: '2026-01-12T09:29:21Z'
    generation: 1
    name: cart
    namespace: shop
    uid: 5a3b54fa-1787-47fc-bcf5-416fde947450
  spec:
    maxUnavailable: 25%
    selector:
      matchLabels:
        app: cart
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:29:21Z'
      observedGeneration: 1
      reason: SufficientPods
      status: 'True'
      type: DisruptionAllowed
    currentHealthy: 8
    desiredHealthy: 6
    disruptionsAllowed: 2
    expectedPods: 8
    observedGeneration: 1
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    name: catalog
    namespace: shop
    uid: 65835e45-4f9d-4d60-b88e-cbbb5ac33f82
  spec:
    maxUnavailable: 2
    selector:
      matchLabels:
        app: catalog
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      observedGeneration: 1
      reason: SufficientPods
      status: 'True'
      type: DisruptionAllowed
    currentHealthy: 8
    desiredHealthy: 6
    disruptionsAllowed: 2
    expectedPods: 8
    observedGeneration: 1
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    name: checkout
    namespace: shop
    uid: 28368aba-e1cc-45d1-8315-1e444cbae5ee
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: checkout
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      observedGeneration: 1
      reason: SufficientPods
      status: 'True'
      type: DisruptionAllowed
    currentHealthy: 6
    desiredHealthy: 5
    disruptionsAllowed: 1
    expectedPods: 6
    observedGeneration: 1
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    name: payments
    namespace: shop
    uid: ed6ee090-629d-4d8a-8f77-714e11f973f8
  spec:
    minAvailable: 3
    selector:
      matchLabels:
        app: payments
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      observedGeneration: 1
      reason: SufficientPods
      status: 'True'
      type: DisruptionAllowed
    currentHealthy: 4
    desiredHealthy: 3
    disruptionsAllowed: 1
    expectedPods: 4
    observedGeneration: 1
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: '2026-01-12T09:28:27Z'
    generation: 1
    name: search
    namespace: shop
    uid: 0f8010ce-9e4d-4fa2-9888-6d886d6f7b52
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: search
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:28Z'
      observedGeneration: 1
      reason: SufficientPods
      status: 'True'
      type: DisruptionAllowed
    currentHealthy: 3
    desiredHealthy: 2
    disruptionsAllowed: 1
    expectedPods: 3
    observedGeneration: 1
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: '2026-01-12T09:28:54Z'
    generation: 1
    name: web
    namespace: shop
    uid: a93f77b8-ebee-4e0f-897b-6e1bd65a4adf
  spec:
    minAvailable: 80%
    selector:
      matchLabels:
        app: web
  status:
    conditions:
    - lastTransitionTime: '2026-01-12T09:28:55Z'
      observedGeneration: 1
      reason: SufficientPods
      status: 'True'
      type: DisruptionAllowed
    currentHealthy: 18
    desiredHealthy: 15
    disruptionsAllowed: 3
    expectedPods: 18
    observedGeneration: 1
kind: List
