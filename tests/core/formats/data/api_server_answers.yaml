# Each case was put to kube-apiserver 1.34.3. One with no `refusal` was accepted; a `refusal` is a passage of its answer.
# `change` is a merge patch that makes the case's object from the base of its kind.

bases:
  Pod: {apiVersion: v1, kind: Pod, metadata: {name: web}, spec: {containers: [{name: app, image: "app:1"}]}}
  Deployment:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec: &serving
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: "app:1"}]}}
  ReplicaSet: {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web}, spec: *serving}
  StatefulSet: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web}, spec: *serving}
  DaemonSet: {apiVersion: apps/v1, kind: DaemonSet, metadata: {name: web}, spec: *serving}
  Job:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec: &job {template: {spec: {restartPolicy: Never, containers: [{name: app, image: "app:1"}]}}}
  CronJob: {apiVersion: batch/v1, kind: CronJob, metadata: {name: web}, spec: {schedule: "@daily", jobTemplate: {spec: *job}}}
  Node: {apiVersion: v1, kind: Node, metadata: {name: web}}
  Namespace: {apiVersion: v1, kind: Namespace, metadata: {name: web}}
  PodDisruptionBudget: {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web}, spec: {selector: {}}}
  PriorityClass: {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: web}, value: 10}
  LimitRange: {apiVersion: v1, kind: LimitRange, metadata: {name: web}}
  ResourceQuota: {apiVersion: v1, kind: ResourceQuota, metadata: {name: web}}
  StorageClass: {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: web}, provisioner: example.com/disk}
  PersistentVolumeClaim:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: web}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  PersistentVolume:
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: web}
    spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, csi: {driver: example.com, volumeHandle: a}}
  HorizontalPodAutoscaler:
    apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: {name: web}
    spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}, maxReplicas: 3}

creations:
  - kind: Pod
    change: {}
  - kind: Pod
    change: {metadata: {name: Web_1}}
    refusal: 'metadata.name: Invalid value: "Web_1": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, ''-'' or ''.'', and must start and end with an alphanumeric character'
  - kind: Pod
    change: {metadata: {name: null}}
    refusal: 'metadata.name: Required value: name or generateName is required'
  - kind: Pod
    change: {metadata: {labels: {a b: c}}}
    refusal: 'metadata.labels: Invalid value: "a b": name part must consist of alphanumeric characters, ''-'', ''_'' or ''.'', and must start and end with an alphanumeric character'
  - kind: Pod
    change: {metadata: {labels: {a/b/c: d}}}
    refusal: 'metadata.labels: Invalid value: "a/b/c": a qualified name must consist of alphanumeric characters, ''-'', ''_'' or ''.'', and must start and end with an alphanumeric character'
  - kind: Pod
    change: {metadata: {labels: {Example.com/b: d}}}
    refusal: 'metadata.labels: Invalid value: "Example.com/b": prefix part a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, ''-'' or ''.'', and must start and end with an alphanumeric character'
  - kind: Pod
    change: {metadata: {labels: {a: -c}}}
    refusal: 'metadata.labels: Invalid value: "-c": a valid label must be an empty string or consist of alphanumeric characters, ''-'', ''_'' or ''.'', and must start and end with an alphanumeric character'
  - kind: Pod
    change: {metadata: {labels: {a: xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx}}}
    refusal: 'metadata.labels: Invalid value: "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx": must be no more than 63 characters'
  - kind: Pod
    change: {metadata: {annotations: {a b: c}}}
    refusal: 'metadata.annotations: Invalid value: "a b": name part must consist of alphanumeric characters, ''-'', ''_'' or ''.'', and must start and end with an alphanumeric character'
  - kind: Pod
    change: {metadata: {annotations: {Example.com/b: c}}}
  - kind: Pod
    change: {spec: {containers: []}}
    refusal: 'spec.containers: Required value'
  - kind: Pod
    change: {spec: {containers: [{name: app}]}}
    refusal: 'spec.containers[0].image: Required value'
  - kind: Pod
    change: {spec: {containers: [{name: a.b, image: app}]}}
    refusal: 'spec.containers[0].name: Invalid value: "a.b": must not contain dots'
  - kind: Pod
    change: {spec: {containers: [{name: App, image: app}]}}
    refusal: 'spec.containers[0].name: Invalid value: "App": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or ''-'', and must start and end with an alphanumeric character'
  - kind: Pod
    change: {spec: {initContainers: [{name: app, image: app}]}}
    refusal: 'spec.initContainers[0].name: Duplicate value: "app"'
  - kind: Pod
    change: {spec: {initContainers: [{name: proxy, image: app, restartPolicy: Always}]}}
  - kind: Pod
    change: {spec: {containers: [{name: app, image: app, resources: {requests: {cpu: 2}, limits: {cpu: 1500m}}}]}}
    refusal: 'spec.containers[0].resources.requests: Invalid value: "2": must be less than or equal to cpu limit of 1500m'
  - kind: Pod
    change: {spec: {containers: [{name: app, image: app, resources: {requests: {cpu: -1}}}]}}
    refusal: 'spec.containers[0].resources.requests[cpu]: Invalid value: "-1": must be greater than or equal to 0'
  - kind: Pod
    change: {spec: {containers: [{name: app, image: app, resources: {requests: {nvidia.com/gpu: 1}}}]}}
    refusal: 'spec.containers[0].resources.limits: Required value: Limit must be set for non overcommitable resources'
  - kind: Pod
    change: {spec: {containers: [{name: app, image: app, resources: {limits: {nvidia.com/gpu: 1}}}]}}
  - kind: Pod
    change: {spec: {containers: [{name: app, image: app, resources: {requests: {nvidia.com/gpu: 1}, limits: {nvidia.com/gpu: 2}}}]}}
    refusal: 'spec.containers[0].resources.requests: Invalid value: "1": must be equal to nvidia.com/gpu limit of 2'
  - kind: Pod
    change: {spec: {containers: [{name: app, image: app, resources: {limits: {nvidia.com/gpu: 0.5}}}]}}
    refusal: 'spec.containers[0].resources.limits[nvidia.com/gpu]: Invalid value: "500m": must be an integer'
  - kind: Pod
    change: {spec: {containers: [{name: app, image: app, resources: {limits: {gpu: 1}}}]}}
    refusal: 'spec.containers[0].resources.limits[gpu]: Invalid value: "gpu": must be a standard resource for containers'
  - kind: Pod
    change: {spec: {containers: [{name: app, image: app, resources: {limits: {hugepages-2Mi: 4Mi}}}]}}
    refusal: 'spec.containers[0].resources: Forbidden: HugePages require cpu or memory'
  - kind: Pod
    change: {spec: {containers: [{name: app, image: app, resources: {limits: {hugepages-2Mi: 4Mi, cpu: 1}}}]}}
  - kind: Pod
    change: {spec: {resources: {limits: {ephemeral-storage: 1Gi}}}}
    refusal: 'spec.resources.limits[ephemeral-storage]: Unsupported value: "ephemeral-storage": supported values: "cpu", "hugepages-", "memory"'
  - kind: Pod
    change: {spec: {resources: {requests: {cpu: 2}, limits: {cpu: 1}}}}
    refusal: 'spec.resources.requests: Invalid value: "2": must be less than or equal to cpu limit of 1'
  - kind: Pod
    change: {spec: {resources: {requests: {cpu: 1}}, containers: [{name: a, image: a, resources: {requests: {cpu: 2}}}]}}
    refusal: 'spec.resources.requests[cpu]: Invalid value: "1": must be greater than or equal to aggregate container requests of 2'
  - kind: Pod
    change: {spec: {resources: {limits: {cpu: 1}}, containers: [{name: a, image: a, resources: {requests: {cpu: 1}, limits: {cpu: 2}}}]}}
    refusal: 'Invalid value: "2": must be less than or equal to pod limits of 1'
  - kind: Pod
    change: {spec: {resources: {limits: {cpu: 1}}}}
  - kind: Pod
    change: {spec: {containers: [{name: app, image: app, ports: [{containerPort: 70000}]}]}}
    refusal: 'spec.containers[0].ports[0].containerPort: Invalid value: 70000: must be between 1 and 65535, inclusive'
  - kind: Pod
    change: {spec: {containers: [{name: app, image: app, ports: [{hostPort: 80}]}]}}
    refusal: 'spec.containers[0].ports[0].containerPort: Required value'
  - kind: Pod
    change: {spec: {containers: [{name: app, image: app, ports: [{containerPort: 80, protocol: tcp}]}]}}
    refusal: 'spec.containers[0].ports[0].protocol: Unsupported value: "tcp": supported values: "SCTP", "TCP", "UDP"'
  - kind: Pod
    change: {spec: {containers: [{name: app, image: app, ports: [{containerPort: 80, hostPort: 80}, {containerPort: 81, hostPort: 80}]}]}}
    refusal: 'spec.containers[0].ports[1].hostPort: Duplicate value: "TCP//80"'
  - kind: Pod
    change: {spec: {containers: [{name: app, image: app, ports: [{containerPort: 53, hostPort: 53}, {containerPort: 53, hostPort: 53, protocol: UDP}]}]}}
  - kind: Pod
    change: {spec: {hostNetwork: true, containers: [{name: a, image: a, ports: [{containerPort: 80, hostPort: 81}]}]}}
    refusal: 'spec.containers[0].ports[0].hostPort: Invalid value: 81: must match `containerPort` when `hostNetwork` is true'
  - kind: Pod
    change: {spec: {containers: [{name: app, image: app, volumeMounts: [{name: data, mountPath: /data}]}]}}
    refusal: 'spec.containers[0].volumeMounts[0].name: Not found: "data"'
  - kind: Pod
    change: {spec: {containers: [{name: app, image: app, imagePullPolicy: Sometimes}]}}
    refusal: 'spec.containers[0].imagePullPolicy: Unsupported value: "Sometimes": supported values: "Always", "IfNotPresent", "Never"'
  - kind: Pod
    change: {spec: {volumes: [{name: a}, {name: a}]}}
    refusal: 'spec.volumes[1].name: Duplicate value: "a"'
  - kind: Pod
    change: {spec: {volumes: [{name: a, emptyDir: {}, hostPath: {path: /a}}]}}
    refusal: 'spec.volumes[0].hostPath: Forbidden: may not specify more than 1 volume type'
  - kind: Pod
    change: {spec: {volumes: [{name: a, persistentVolumeClaim: {}}]}}
    refusal: 'spec.volumes[0].persistentVolumeClaim.claimName: Required value'
  - kind: Pod
    change: {spec: {volumes: [{name: a, ephemeral: {}}]}}
    refusal: 'spec.volumes[0].ephemeral.volumeClaimTemplate: Required value'
  - kind: Pod
    change: {spec: {restartPolicy: Sometimes}}
    refusal: 'spec.restartPolicy: Unsupported value: "Sometimes": supported values: "Always", "OnFailure", "Never"'
  - kind: Pod
    change: {spec: {activeDeadlineSeconds: 0}}
    refusal: 'spec.activeDeadlineSeconds: Invalid value: 0: must be between 1 and 2147483647, inclusive'
  - kind: Pod
    change: {spec: {nodeName: Node_A}}
    refusal: 'spec.nodeName: Invalid value: "Node_A": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, ''-'' or ''.'', and must start and end with an alphanumeric character'
  - kind: Pod
    change: {spec: {nodeSelector: {a: b c}}}
    refusal: 'spec.nodeSelector: Invalid value: "b c": a valid label must be an empty string or consist of alphanumeric characters, ''-'', ''_'' or ''.'', and must start and end with an alphanumeric character'
  - kind: Pod
    change: {spec: {tolerations: [{key: a, operator: DoesNotExist}]}}
    refusal: 'spec.tolerations[0].operator: Unsupported value: "DoesNotExist": supported values: "Equal", "Exists"'
  - kind: Pod
    change: {spec: {tolerations: [{key: a, operator: Gt, value: '1'}]}}
    refusal: 'spec.tolerations[0].operator: Unsupported value: "Gt": supported values: "Equal", "Exists"'
  - kind: Pod
    change: {spec: {tolerations: [{value: a}]}}
    refusal: 'spec.tolerations[0].operator: Invalid value: "": operator must be Exists when `key` is empty, which means "match all values and all keys"'
  - kind: Pod
    change: {spec: {tolerations: [{operator: Exists}]}}
  - kind: Pod
    change: {spec: {tolerations: [{key: a, operator: Exists, value: b}]}}
    refusal: 'spec.tolerations[0].operator: Invalid value: "b": value must be empty when `operator` is ''Exists'''
  - kind: Pod
    change: {spec: {tolerations: [{key: a, value: b c}]}}
    refusal: 'spec.tolerations[0].operator: Invalid value: "b c": a valid label must be an empty string or consist of alphanumeric characters, ''-'', ''_'' or ''.'', and must start and end with an alphanumeric character'
  - kind: Pod
    change: {spec: {tolerations: [{key: a, tolerationSeconds: 5}]}}
    refusal: 'spec.tolerations[0].effect: Invalid value: "": effect must be ''NoExecute'' when `tolerationSeconds` is set'
  - kind: Pod
    change: {spec: {tolerations: [{key: a, effect: NoSchedual}]}}
    refusal: 'spec.tolerations[0].effect: Unsupported value: "NoSchedual": supported values: "NoSchedule", "PreferNoSchedule", "NoExecute"'
  - kind: Pod
    change: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: []}}}}}
    refusal: 'spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms: Required value: must have at least one node selector term'
  - kind: Pod
    change: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{}]}}}}}
  - kind: Pod
    change: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: In}]}]}}}}}
    refusal: 'spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchExpressions[0].values: Required value: must be specified when `operator` is ''In'' or ''NotIn'''
  - kind: Pod
    change: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: Exists, values: [b]}]}]}}}}}
    refusal: 'spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchExpressions[0].values: Forbidden: may not be specified when `operator` is ''Exists'' or ''DoesNotExist'''
  - kind: Pod
    change: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: Gt, values: ['1', '2']}]}]}}}}}
    refusal: 'spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchExpressions[0].values: Required value: must be specified single value when `operator` is ''Lt'' or ''Gt'''
  - kind: Pod
    change: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: Gt, values: [b]}]}]}}}}}
  - kind: Pod
    change: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: Equal, values: [b]}]}]}}}}}
    refusal: 'spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchExpressions[0].operator: Invalid value: "Equal": not a valid selector operator'
  - kind: Pod
    change: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: In, values: [b c]}]}]}}}}}
    refusal: 'spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchExpressions[0].values[0]: Invalid value: "b c": a valid label must be an empty string or consist of alphanumeric characters, ''-'', ''_'' or ''.'', and must start and end with an alphanumeric character'
  - kind: Pod
    change: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: spec.x, operator: In, values: [b]}]}]}}}}}
    refusal: 'spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchFields[0].key: Invalid value: "spec.x": not a valid field selector key'
  - kind: Pod
    change: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [a, b]}]}]}}}}}
    refusal: 'spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchFields[0].values: Required value: must be only one value when `operator` is ''In'' or ''NotIn'' for node field selector'
  - kind: Pod
    change: {spec: {affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 101, preference: {}}]}}}}
    refusal: 'spec.affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution[0].weight: Invalid value: 101: must be in the range 1-100'
  - kind: Pod
    change: {spec: {affinity: {podAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{podAffinityTerm: {topologyKey: a}}]}}}}
    refusal: 'spec.affinity.podAffinity.preferredDuringSchedulingIgnoredDuringExecution[0].weight: Invalid value: 0: must be in the range 1-100'
  - kind: Pod
    change: {spec: {affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {}}]}}}}
    refusal: 'spec.affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution[0].topologyKey: Required value: can not be empty'
  - kind: Pod
    change: {spec: {affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: a}]}}}}
  - kind: Pod
    change: {spec: {affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: a, matchLabelKeys: [b]}]}}}}
    refusal: 'spec.affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution[0].matchLabelKeys: Forbidden: must not be specified when labelSelector is not set'
  - kind: Pod
    change: {spec: {affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: a, labelSelector: {}, matchLabelKeys: [b], mismatchLabelKeys: [b]}]}}}}
    refusal: 'spec.affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution[0].matchLabelKeys[0]: Invalid value: "b": exists in both matchLabelKeys and mismatchLabelKeys'
  - kind: Pod
    change: {spec: {affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: a, labelSelector: {matchExpressions: [{key: a, operator: Gt, values: ['1']}]}}]}}}}
    refusal: 'spec.affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution[0].labelSelector.matchExpressions[0].operator: Invalid value: "Gt": not a valid selector operator'
  - kind: Pod
    change: {spec: {affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: a, namespaces: [A]}]}}}}
    refusal: 'Invalid value: "A": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or ''-'', and must start and end with an alphanumeric character'
  - kind: Pod
    change: {spec: {topologySpreadConstraints: [{topologyKey: zone, maxSkew: 1, whenUnsatisfiable: DoNotSchedule}]}}
  - kind: Pod
    change: {spec: {topologySpreadConstraints: [{topologyKey: zone, maxSkew: 1}]}}
    refusal: 'spec.topologySpreadConstraints[0].whenUnsatisfiable: Unsupported value: "": supported values: "DoNotSchedule", "ScheduleAnyway"'
  - kind: Pod
    change: {spec: {topologySpreadConstraints: [{topologyKey: zone, whenUnsatisfiable: DoNotSchedule}]}}
    refusal: 'spec.topologySpreadConstraints[0].maxSkew: Invalid value: 0: must be greater than zero'
  - kind: Pod
    change: {spec: {topologySpreadConstraints: [{topologyKey: zone, maxSkew: 1, whenUnsatisfiable: ScheduleAnyway, minDomains: 2}]}}
    refusal: 'spec.topologySpreadConstraints[0].minDomains: Invalid value: 2: can only use minDomains if whenUnsatisfiable=DoNotSchedule, not ScheduleAnyway'
  - kind: Pod
    change: {spec: {topologySpreadConstraints: [{topologyKey: zone, maxSkew: 1, whenUnsatisfiable: DoNotSchedule, minDomains: 0}]}}
    refusal: 'spec.topologySpreadConstraints[0].minDomains: Invalid value: 0: must be greater than zero'
  - kind: Pod
    change: {spec: {topologySpreadConstraints: [{topologyKey: zone, maxSkew: 1, whenUnsatisfiable: DoNotSchedule, nodeTaintsPolicy: Respect}]}}
    refusal: 'spec.topologySpreadConstraints[0].nodeTaintsPolicy: Unsupported value: "Respect": supported values: "Honor", "Ignore"'
  - kind: Pod
    change: {spec: {topologySpreadConstraints: [{topologyKey: zone, maxSkew: 1, whenUnsatisfiable: DoNotSchedule, matchLabelKeys: [a]}]}}
    refusal: 'spec.topologySpreadConstraints[0].matchLabelKeys: Forbidden: must not be specified when labelSelector is not set'
  - kind: Pod
    change: {spec: {topologySpreadConstraints: [{topologyKey: zone, maxSkew: 1, whenUnsatisfiable: DoNotSchedule}, {topologyKey: zone, maxSkew: 1, whenUnsatisfiable: DoNotSchedule}]}}
    refusal: 'Duplicate value: "{zone, DoNotSchedule}"'
  - kind: Pod
    change: {spec: {topologySpreadConstraints: [{maxSkew: 1, whenUnsatisfiable: DoNotSchedule}]}}
    refusal: 'spec.topologySpreadConstraints[0].topologyKey: Required value: can not be empty'
  - kind: Pod
    change: {spec: {schedulingGates: [{name: a}, {name: a}]}}
    refusal: 'spec.schedulingGates[1]: Duplicate value: "a"'
  - kind: Pod
    change: {spec: {schedulingGates: [{name: a b}]}}
    refusal: 'spec.schedulingGates[0]: Invalid value: "a b": name part must consist of alphanumeric characters, ''-'', ''_'' or ''.'', and must start and end with an alphanumeric character'
  - kind: Pod
    change: {spec: {schedulingGates: [{name: a}], nodeName: a}}
    refusal: 'spec.nodeName: Forbidden: cannot be set until all schedulingGates have been cleared'
  - kind: Pod
    change: {metadata: {annotations: {controller.kubernetes.io/pod-deletion-cost: high}}}
    refusal: 'metadata.annotations[controller.kubernetes.io/pod-deletion-cost]: Invalid value: "high": must be a 32bit integer'
  - kind: Deployment
    change: {}
  - kind: Deployment
    change: {spec: {selector: null}}
    refusal: 'spec.selector: Required value'
  - kind: Deployment
    change: {spec: {selector: {matchLabels: null}}}
    refusal: 'spec.selector: Invalid value: {}: empty selector is invalid for deployment'
  - kind: Deployment
    change: {spec: {selector: {matchLabels: {app: db}}}}
    refusal: 'spec.template.metadata.labels: Invalid value: {"app":"web"}: `selector` does not match template `labels`'
  - kind: Deployment
    change: {spec: {replicas: -1}}
    refusal: 'spec.replicas: Invalid value: -1: must be greater than or equal to 0'
  - kind: Deployment
    change: {spec: {template: {spec: {restartPolicy: Never}}}}
    refusal: 'spec.template.spec.restartPolicy: Unsupported value: "Never": supported values: "Always"'
  - kind: Deployment
    change: {spec: {template: {spec: {activeDeadlineSeconds: 5}}}}
    refusal: 'spec.template.spec.activeDeadlineSeconds: Forbidden: activeDeadlineSeconds in ReplicaSet is not Supported'
  - kind: Deployment
    change: {spec: {template: {spec: {tolerations: [{key: a, operator: In}]}}}}
    refusal: 'spec.template.spec.tolerations[0].operator: Unsupported value: "In": supported values: "Equal", "Exists"'
  - kind: Deployment
    change: {spec: {template: {spec: {containers: [{name: a}]}}}}
    refusal: 'spec.template.spec.containers[0].image: Required value'
  - kind: Deployment
    change: {spec: {template: {spec: {hostNetwork: true, containers: [{name: a, image: a, ports: [{containerPort: 80}]}]}}}}
  - kind: Deployment
    change: {spec: {strategy: {type: Rolling}}}
    refusal: 'supported values: "Recreate", "RollingUpdate"'
  - kind: Deployment
    change: {spec: {strategy: {type: Recreate, rollingUpdate: {maxSurge: 1}}}}
    refusal: 'spec.strategy.rollingUpdate: Forbidden: may not be specified when strategy `type` is ''Recreate'''
  - kind: Deployment
    change: {spec: {strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 0%}}}}
    refusal: 'spec.strategy.rollingUpdate.maxUnavailable: Invalid value: "0%": may not be 0 when `maxSurge` is 0'
  - kind: Deployment
    change: {spec: {strategy: {rollingUpdate: {maxSurge: 200%, maxUnavailable: 0}}}}
  - kind: Deployment
    change: {spec: {strategy: {rollingUpdate: {maxUnavailable: 101%}}}}
    refusal: 'spec.strategy.rollingUpdate.maxUnavailable: Invalid value: "101%": must not be greater than 100%'
  - kind: Deployment
    change: {spec: {strategy: {rollingUpdate: {maxSurge: '1'}}}}
    refusal: 'spec.strategy.rollingUpdate.maxSurge: Invalid value: "1": a valid percent string must be a numeric string followed by an ending ''%'''
  - kind: Deployment
    change: {spec: {minReadySeconds: 600}}
    refusal: 'spec.progressDeadlineSeconds: Invalid value: 600: must be greater than minReadySeconds'
  - kind: ReplicaSet
    change: {spec: {selector: {matchLabels: null}}}
    refusal: 'spec.selector: Invalid value: {}: empty selector is invalid for deployment'
  - kind: DaemonSet
    change: {}
  - kind: DaemonSet
    change: {spec: {updateStrategy: {type: Recreate}}}
    refusal: 'supported values: "RollingUpdate", "OnDelete"'
  - kind: DaemonSet
    change: {spec: {updateStrategy: {rollingUpdate: {maxSurge: 1}}}}
    refusal: 'spec.updateStrategy.rollingUpdate.maxSurge: Invalid value: 1: may not be set when maxUnavailable is non-zero'
  - kind: DaemonSet
    change: {spec: {updateStrategy: {rollingUpdate: {maxUnavailable: 0}}}}
    refusal: 'spec.updateStrategy.rollingUpdate.maxUnavailable: Required value: cannot be 0 when maxSurge is 0'
  - kind: DaemonSet
    change: {spec: {updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}}}
  - kind: DaemonSet
    change: {spec: {selector: {matchLabels: {app: db}}}}
    refusal: 'spec.template.metadata.labels: Invalid value: {"app":"web"}: `selector` does not match template `labels`'
  - kind: StatefulSet
    change: {}
  - kind: StatefulSet
    change: {metadata: {name: a.b}}
    refusal: 'metadata.name: Invalid value: "a.b": must not contain dots'
  - kind: StatefulSet
    change: {spec: {podManagementPolicy: Serial}}
    refusal: 'spec.podManagementPolicy: Invalid value: "Serial": must be ''OrderedReady'' or ''Parallel'''
  - kind: StatefulSet
    change: {spec: {updateStrategy: {type: Recreate}}}
    refusal: 'must be ''RollingUpdate'' or ''OnDelete'''
  - kind: StatefulSet
    change: {spec: {updateStrategy: {type: OnDelete, rollingUpdate: {partition: 1}}}}
    refusal: 'only allowed for updateStrategy ''RollingUpdate'''
  - kind: StatefulSet
    change: {spec: {updateStrategy: {rollingUpdate: {partition: -1}}}}
    refusal: 'spec.updateStrategy.rollingUpdate.partition: Invalid value: -1: must be greater than or equal to 0'
  - kind: StatefulSet
    change: {spec: {persistentVolumeClaimRetentionPolicy: {whenScaled: Keep}}}
    refusal: 'spec.persistentVolumeClaimRetentionPolicy.whenScaled: Unsupported value: "Keep": supported values: "Retain", "Delete"'
  - kind: StatefulSet
    change: {spec: {volumeClaimTemplates: [{metadata: {name: data}}]}}
    refusal: 'spec.volumeClaimTemplates[0].spec.accessModes: Required value: at least 1 access mode is required'
  - kind: StatefulSet
    change: {spec: {template: {spec: {containers: [{name: a}]}}}}
    refusal: 'spec.template.spec.containers[0].image: Required value'
  - kind: StatefulSet
    change: {spec: {template: {spec: {tolerations: [{key: a, operator: In}]}}}}
    refusal: 'spec.template.spec.tolerations[0].operator: Unsupported value: "In": supported values: "Equal", "Exists"'
  - kind: StatefulSet
    change: {spec: {template: {spec: {containers: [{name: a, image: a, volumeMounts: [{name: data, mountPath: /data}]}]}}}}
    refusal: 'spec.template.spec.containers[0].volumeMounts[0].name: Not found: "data"'
  - kind: Job
    change: {}
  - kind: Job
    change: {spec: {template: {spec: {restartPolicy: null}}}}
    refusal: 'spec.template.spec.restartPolicy: Required value: valid values: "OnFailure", "Never"'
  - kind: Job
    change: {spec: {parallelism: -1}}
    refusal: 'spec.parallelism: Invalid value: -1: must be greater than or equal to 0'
  - kind: Job
    change: {spec: {completionMode: Indexed}}
  - kind: Job
    change: {spec: {completionMode: Indexed, parallelism: 2}}
    refusal: 'spec.completions: Required value: when completion mode is Indexed'
  - kind: Job
    change: {spec: {manualSelector: true}}
    refusal: 'spec.selector: Required value'
  - kind: Job
    change: {spec: {podReplacementPolicy: Never}}
    refusal: 'spec.podReplacementPolicy: Unsupported value: "Never": supported values: "Failed", "TerminatingOrFailed"'
  - kind: Job
    change: {spec: {podFailurePolicy: {rules: [{action: Skip, onPodConditions: [{type: DisruptionTarget}]}]}}}
    refusal: 'spec.podFailurePolicy.rules[0].action: Unsupported value: "Skip": supported values: "Count", "FailIndex", "FailJob", "Ignore"'
  - kind: Job
    change: {spec: {podFailurePolicy: {rules: []}, template: {spec: {restartPolicy: OnFailure}}}}
    refusal: 'spec.template.spec.restartPolicy: Invalid value: "OnFailure": only "Never" is supported when podFailurePolicy is specified'
  - kind: Job
    change: {metadata: {name: xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx}}
    refusal: 'Invalid value: "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx": must be no more than 63 characters'
  - kind: CronJob
    change: {}
  - kind: CronJob
    change: {spec: {schedule: '* * * *'}}
    refusal: 'spec.schedule: Invalid value: "* * * *": expected exactly 5 fields, found 4: [* * * *]'
  - kind: CronJob
    change: {spec: {schedule: null}}
    refusal: 'spec.schedule: Required value'
  - kind: CronJob
    change: {spec: {schedule: TZ=UTC * * * * *}}
    refusal: 'spec.schedule: Invalid value: "TZ=UTC * * * * *": cannot use TZ or CRON_TZ in schedule, use timeZone field instead'
  - kind: CronJob
    change: {spec: {concurrencyPolicy: Queue}}
    refusal: 'spec.concurrencyPolicy: Unsupported value: "Queue": supported values: "Allow", "Forbid", "Replace"'
  - kind: CronJob
    change: {metadata: {name: xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx}}
    refusal: 'metadata.name: Invalid value: "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx": must be no more than 52 characters'
  - kind: Node
    change: {}
  - kind: Node
    change: {spec: {taints: [{key: a, effect: NoSchedual}]}}
    refusal: 'taints[0].effect: Unsupported value: "NoSchedual": supported values: "NoSchedule", "PreferNoSchedule", "NoExecute"'
  - kind: Node
    change: {spec: {taints: [{key: a}]}}
    refusal: 'taints[0].effect: Required value'
  - kind: Node
    change: {spec: {taints: [{key: a b, effect: NoSchedule}]}}
    refusal: 'taints[0].key: Invalid value: "a b": name part must consist of alphanumeric characters, ''-'', ''_'' or ''.'', and must start and end with an alphanumeric character'
  - kind: Node
    change: {spec: {taints: [{key: a, effect: NoSchedule}, {key: a, value: b, effect: NoSchedule}]}}
    refusal: 'taints must be unique by key and effect pair'
  - kind: Node
    change: {spec: {taints: [{key: a, effect: NoSchedule}, {key: a, effect: NoExecute}]}}
  - kind: Namespace
    change: {metadata: {name: a.b}}
    refusal: 'metadata.name: Invalid value: "a.b": must not contain dots'
  - kind: PodDisruptionBudget
    change: {}
  - kind: PodDisruptionBudget
    change: {metadata: {name: Web_1}}
  - kind: PodDisruptionBudget
    change: {spec: {minAvailable: 1, maxUnavailable: 1}}
    refusal: 'minAvailable and maxUnavailable cannot be both set'
  - kind: PodDisruptionBudget
    change: {spec: {minAvailable: -1}}
    refusal: 'spec.minAvailable: Invalid value: -1: must be greater than or equal to 0'
  - kind: PodDisruptionBudget
    change: {spec: {minAvailable: '1'}}
    refusal: 'spec.minAvailable: Invalid value: "1": a valid percent string must be a numeric string followed by an ending ''%'''
  - kind: PodDisruptionBudget
    change: {spec: {maxUnavailable: 150%}}
    refusal: 'spec.maxUnavailable: Invalid value: "150%": must not be greater than 100%'
  - kind: PodDisruptionBudget
    change: {spec: {unhealthyPodEvictionPolicy: Always}}
    refusal: 'spec.unhealthyPodEvictionPolicy: Unsupported value: "Always": supported values: "AlwaysAllow", "IfHealthyBudget"'
  - kind: PriorityClass
    change: {value: -5}
  - kind: PriorityClass
    change: {value: 1000000001}
    refusal: 'value: Forbidden: maximum allowed value of a user defined priority is 1000000000'
  - kind: PriorityClass
    change: {metadata: {name: system-mine}}
    refusal: 'metadata.name: Forbidden: priority class names with ''system-'' prefix are reserved for system use only'
  - kind: PriorityClass
    change: {preemptionPolicy: Always}
    refusal: 'preemptionPolicy: Unsupported value: "Always": supported values: "PreemptLowerPriority", "Never"'
  - kind: LimitRange
    change: {spec: {limits: [{type: Container, min: {cpu: 2}, max: {cpu: 1}}]}}
    refusal: 'spec.limits[0].min[cpu]: Invalid value: "2": min value 2 is greater than max value 1'
  - kind: LimitRange
    change: {spec: {limits: [{type: Container, default: {cpu: 1}, defaultRequest: {cpu: 2}}]}}
    refusal: 'spec.limits[0].defaultRequest[cpu]: Invalid value: "2": default request value 2 is greater than default limit value 1'
  - kind: LimitRange
    change: {spec: {limits: [{type: Container, default: {cpu: 2}, max: {cpu: 1}}]}}
    refusal: 'default value 2 is greater than max value 1'
  - kind: LimitRange
    change: {spec: {limits: [{type: Pod, default: {cpu: 1}}]}}
    refusal: 'spec.limits[0].default: Forbidden: may not be specified when `type` is ''Pod'''
  - kind: LimitRange
    change: {spec: {limits: [{type: Node}]}}
    refusal: 'spec.limits[0].type: Invalid value: "Node": must be a standard limit type or fully qualified'
  - kind: LimitRange
    change: {spec: {limits: [{type: Pod}, {type: Pod}]}}
    refusal: 'spec.limits[1].type: Duplicate value: "Pod"'
  - kind: ResourceQuota
    change: {spec: {hard: {pods: -1}}}
    refusal: 'spec.hard[pods]: Invalid value: "-1": must be greater than or equal to 0'
  - kind: ResourceQuota
    change: {spec: {scopes: [Idle]}}
    refusal: 'unsupported scope'
  - kind: StorageClass
    change: {provisioner: null}
    refusal: 'provisioner: Required value'
  - kind: StorageClass
    change: {volumeBindingMode: Lazy}
    refusal: 'volumeBindingMode: Unsupported value: "Lazy": supported values: "Immediate", "WaitForFirstConsumer"'
  - kind: PersistentVolumeClaim
    change: {}
  - kind: PersistentVolumeClaim
    change: {spec: {accessModes: []}}
    refusal: 'spec.accessModes: Required value: at least 1 access mode is required'
  - kind: PersistentVolumeClaim
    change: {spec: {accessModes: [RWO]}}
    refusal: 'spec.accessModes: Unsupported value: "RWO": supported values: "ReadOnlyMany", "ReadWriteMany", "ReadWriteOnce", "ReadWriteOncePod"'
  - kind: PersistentVolumeClaim
    change: {spec: {accessModes: [ReadWriteOnce, ReadWriteOncePod]}}
    refusal: 'spec.accessModes: Forbidden: may not use ReadWriteOncePod with other access modes'
  - kind: PersistentVolumeClaim
    change: {spec: {resources: null}}
    refusal: 'spec.resources[storage]: Required value'
  - kind: PersistentVolumeClaim
    change: {spec: {resources: {requests: {storage: 0}}}}
    refusal: 'spec.resources[storage]: Invalid value: "0": must be greater than zero'
  - kind: PersistentVolume
    change: {}
  - kind: PersistentVolume
    change: {spec: {capacity: null}}
    refusal: 'spec.capacity: Required value'
  - kind: PersistentVolume
    change: {spec: {csi: null, local: {path: /a}}}
    refusal: 'spec.nodeAffinity: Required value: Local volume requires node affinity'
  - kind: HorizontalPodAutoscaler
    change: {}
  - kind: HorizontalPodAutoscaler
    change: {spec: {minReplicas: 4}}
    refusal: 'spec.maxReplicas: Invalid value: 3: must be greater than or equal to `minReplicas`'
  - kind: HorizontalPodAutoscaler
    change: {spec: {minReplicas: 0}}
    refusal: 'spec.minReplicas: Invalid value: 0: must be greater than or equal to 1'

updates:
  - kind: Pod
    change: {}
    type: strategic
    patch: {spec: {containers: [{name: app, image: 'app:2'}]}}
  - kind: Pod
    change: {}
    type: strategic
    patch: {spec: {containers: [{name: other, image: app}]}}
    refusal: 'spec.containers: Forbidden: pod updates may not add or remove containers'
  - kind: Pod
    change: {}
    type: strategic
    patch: {spec: {nodeSelector: {a: b}}}
    refusal: 'spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)'
  - kind: Pod
    change: {}
    type: strategic
    patch: {spec: {containers: [{name: app, resources: {requests: {cpu: 1}}}]}}
    refusal: 'spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)'
  - kind: Pod
    change: {}
    type: strategic
    patch: {spec: {tolerations: [{key: a}]}}
  - kind: Pod
    change: {spec: {tolerations: [{key: a, effect: NoExecute, tolerationSeconds: 5}], activeDeadlineSeconds: 50}}
    type: strategic
    patch: {spec: {tolerations: [{key: b}]}}
    refusal: 'spec.tolerations: Forbidden: existing toleration can not be modified except its tolerationSeconds'
  - kind: Pod
    change: {spec: {tolerations: [{key: a, effect: NoExecute, tolerationSeconds: 5}], activeDeadlineSeconds: 50}}
    type: strategic
    patch: {spec: {tolerations: [{key: a, effect: NoExecute, tolerationSeconds: 9}]}}
  - kind: Pod
    change: {spec: {tolerations: [{key: a, effect: NoExecute, tolerationSeconds: 5}], activeDeadlineSeconds: 50}}
    type: strategic
    patch: {spec: {activeDeadlineSeconds: 60}}
    refusal: 'spec.activeDeadlineSeconds: Invalid value: 60: must be less than or equal to previous value'
  - kind: Pod
    change: {spec: {tolerations: [{key: a, effect: NoExecute, tolerationSeconds: 5}], activeDeadlineSeconds: 50}}
    type: strategic
    patch: {spec: {activeDeadlineSeconds: null}}
    refusal: 'spec.activeDeadlineSeconds: Invalid value: null: must not update from a positive integer to nil value'
  - kind: Pod
    change: {spec: {tolerations: [{key: a, effect: NoExecute, tolerationSeconds: 5}], activeDeadlineSeconds: 50}}
    type: strategic
    patch: {spec: {activeDeadlineSeconds: 40}}
  - kind: Pod
    change: {}
    type: strategic
    patch: {spec: {schedulingGates: [{name: a}]}}
    refusal: 'spec.schedulingGates[0].name: Forbidden: only deletion is allowed, but found new scheduling gate ''a'''
  - kind: Pod
    change: {spec: {schedulingGates: [{name: a}, {name: b}], nodeSelector: {a: b}, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: Exists}]}]}}}}}
    type: merge
    patch: {spec: {schedulingGates: [{name: b}]}}
  - kind: Pod
    change: {spec: {schedulingGates: [{name: a}, {name: b}], nodeSelector: {a: b}, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: Exists}]}]}}}}}
    type: strategic
    patch: {spec: {nodeSelector: {c: d}}}
  - kind: Pod
    change: {spec: {schedulingGates: [{name: a}, {name: b}], nodeSelector: {a: b}, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: Exists}]}]}}}}}
    type: strategic
    patch: {spec: {nodeSelector: {a: c}}}
    refusal: 'spec.nodeSelector: Invalid value: {"a":"c"}: only additions to spec.nodeSelector are allowed (no mutations or deletions)'
  - kind: Pod
    change: {spec: {schedulingGates: [{name: a}, {name: b}], nodeSelector: {a: b}, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: Exists}]}]}}}}}
    type: strategic
    patch: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: Exists}, {key: b, operator: Exists}]}]}}}}}
  - kind: Pod
    change: {spec: {schedulingGates: [{name: a}, {name: b}], nodeSelector: {a: b}, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: Exists}]}]}}}}}
    type: strategic
    patch: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: b, operator: Exists}]}]}}}}}
    refusal: 'only additions are allowed (no mutations or deletions)'
  - kind: Pod
    change: {spec: {schedulingGates: [{name: a}, {name: b}], nodeSelector: {a: b}, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: Exists}]}]}}}}}
    type: strategic
    patch: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{}, {}]}}}}}
    refusal: 'no additions/deletions to non-empty NodeSelectorTerms list are allowed'
  - kind: Deployment
    change: {}
    type: strategic
    patch: {spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}}}}
    refusal: 'spec.selector: Invalid value: {"matchLabels":{"a":"b","app":"web"}}: field is immutable'
  - kind: Deployment
    change: {spec: {strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1}}}}
    type: strategic
    patch: {spec: {strategy: {type: Recreate}}}
    refusal: 'spec.strategy.rollingUpdate: Forbidden: may not be specified when strategy `type` is ''Recreate'''
  - kind: Deployment
    change: {spec: {strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1}}}}
    type: strategic
    patch: {spec: {strategy: {$retainKeys: [type], type: Recreate}}}
  - kind: StatefulSet
    change: {}
    type: strategic
    patch: {spec: {replicas: 3}}
  - kind: StatefulSet
    change: {}
    type: strategic
    patch: {spec: {podManagementPolicy: Parallel}}
    refusal: 'spec: Forbidden: updates to statefulset spec for fields other than ''replicas'', ''ordinals'', ''template'', ''updateStrategy'', ''revisionHistoryLimit'', ''persistentVolumeClaimRetentionPolicy'' and ''minReadySeconds'' are forbidden'
  - kind: StatefulSet
    change: {}
    type: strategic
    patch: {spec: {podManagementPolicy: OrderedReady}}
  - kind: Job
    change: {}
    type: strategic
    patch: {spec: {template: {spec: {nodeSelector: {a: b}}}}}
    refusal: 'field is immutable'
  - kind: Job
    change: {spec: {suspend: true}}
    type: strategic
    patch: {spec: {template: {spec: {nodeSelector: {a: b}}}}}
  - kind: Job
    change: {spec: {completions: 2}}
    type: strategic
    patch: {spec: {completions: 3}}
    refusal: 'spec.completions: Invalid value: 3: field is immutable'
  - kind: Job
    change: {spec: {completions: 2}}
    type: strategic
    patch: {spec: {parallelism: 3}}
  - kind: CronJob
    change: {}
    type: strategic
    patch: {spec: {jobTemplate: {spec: {template: {spec: {nodeSelector: {a: b}}}}}}}
  - kind: PodDisruptionBudget
    change: {spec: {minAvailable: 1}}
    type: strategic
    patch: {spec: {maxUnavailable: 1}}
    refusal: 'minAvailable and maxUnavailable cannot be both set'
  - kind: PodDisruptionBudget
    change: {spec: {minAvailable: 1}}
    type: strategic
    patch: {spec: {maxUnavailable: 1, minAvailable: null}}
  - kind: PodDisruptionBudget
    change: {spec: {selector: {matchLabels: {a: b}}}}
    type: strategic
    patch: {spec: {selector: {matchLabels: {c: d}}}}
  - kind: PriorityClass
    change: {}
    type: strategic
    patch: {value: 11}
    refusal: 'value: Forbidden: may not be changed in an update.'
  - kind: PriorityClass
    change: {}
    type: strategic
    patch: {preemptionPolicy: Never}
    refusal: 'preemptionPolicy: Invalid value: "Never": field is immutable'
  - kind: StorageClass
    change: {}
    type: strategic
    patch: {provisioner: other}
    refusal: 'provisioner: Forbidden: updates to provisioner are forbidden.'
  - kind: StorageClass
    change: {}
    type: strategic
    patch: {volumeBindingMode: WaitForFirstConsumer}
    refusal: 'volumeBindingMode: Invalid value: "WaitForFirstConsumer": field is immutable'
  - kind: PersistentVolumeClaim
    change: {}
    type: strategic
    patch: {spec: {accessModes: [ReadWriteMany]}}
    refusal: 'spec: Forbidden: spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims'
