#include "formats/schema.h"

namespace whatif {

// A field is written name:type, and a bare name is a string. [T] is a list of T and {T} a map of them.
// After the type come, in this order and each only where it applies:
//
//     !        a zero value differs from an absent one
//     ^        a strategic patch replaces the map whole
//     ~        the members are a union
//     @key     a strategic patch merges the list by this key; a bare @ merges a list of strings
//     =value   the API server's default
//
// +Name takes in the fields of a record defined above, and ... lets fields that are not listed pass unremarked.
// The record of a kind has the kind's name.
std::span<const RecordDefinition> recordDefinitions() {
    static const std::vector<RecordDefinition> records{
        // Shared by many kinds.
        {"Metadata", "name namespace uid labels:{string} annotations:{string} creationTimestamp:time generateName "
                     "ownerReferences:[OwnerReference]@uid resourceVersion generation:long finalizers:[string]@ "
                     "deletionTimestamp:deadline deletionGracePeriodSeconds:long selfLink clusterName "
                     "managedFields:omitted"},
        {"Object", "apiVersion kind metadata:Metadata"},
        {"OwnerReference", "apiVersion kind name uid controller:bool blockOwnerDeletion:bool"},
        {"Condition", "type status reason message lastTransitionTime:time lastHeartbeatTime:time lastUpdateTime:time "
                      "..."},
        {"Requirement", "key operator values:[string]"},
        {"Selector", "matchLabels:{string} matchExpressions:[Requirement]"},
        {"NodeSelectorTerm", "matchExpressions:[Requirement] matchFields:[Requirement]"},
        {"NodeSelector", "nodeSelectorTerms:[NodeSelectorTerm]"},
        {"Named", "name"},

        // Containers.
        {"Container", "name image resources:Resources env:[EnvVar]@name ports:[ContainerPort]@containerPort "
                      "command:[secret] args:[secret] volumeMounts:[VolumeMount]@mountPath imagePullPolicy "
                      "livenessProbe:Probe readinessProbe:Probe startupProbe:Probe lifecycle:Lifecycle "
                      "terminationMessagePath=/dev/termination-log terminationMessagePolicy=File securityContext:any "
                      "workingDir envFrom:[any] resizePolicy:[any] restartPolicy restartPolicyRules:[any] "
                      "volumeDevices:[any]@devicePath stdin:bool stdinOnce:bool tty:bool"},
        {"EphemeralContainer", "+Container targetContainerName"},
        {"Resources", "requests:{quantity} limits:{quantity} claims:[any]"},
        {"ContainerPort", "name containerPort:int hostPort:int protocol=TCP hostIP"},
        {"EnvVar", "name value:secret valueFrom:EnvSource"},
        {"EnvSource", "fieldRef:FieldRef resourceFieldRef:ResourceRef configMapKeyRef:any secretKeyRef:any "
                      "fileKeyRef:FileKeyRef"},
        {"FieldRef", "apiVersion=v1 fieldPath"},
        {"ResourceRef", "containerName resource divisor:quantity"},
        {"FileKeyRef", "volumeName path key optional:bool"},
        {"VolumeMount", "name mountPath readOnly:bool recursiveReadOnly subPath subPathExpr mountPropagation"},
        {"Handler", "exec:ExecAction httpGet:HttpAction tcpSocket:any"},
        {"ExecAction", "command:[secret]"},
        {"HttpAction", "path=/ port:intOrString host scheme=HTTP httpHeaders:[HttpHeader]"},
        {"HttpHeader", "name value:secret"},
        {"Probe", "+Handler grpc:any initialDelaySeconds:int timeoutSeconds:int=1 periodSeconds:int=10 "
                  "successThreshold:int=1 failureThreshold:int=3 terminationGracePeriodSeconds:long!"},
        {"Hook", "+Handler sleep:any"},
        {"Lifecycle", "postStart:Hook preStop:Hook stopSignal"},

        // Volumes of a pod.
        {"DiskSources", "awsElasticBlockStore:any gcePersistentDisk:any azureDisk:AzureDisk azureFile:any cinder:any "
                        "vsphereVolume:any portworxVolume:any iscsi:Iscsi rbd:Rbd csi:any nfs:any hostPath:any "
                        "cephfs:any fc:any flexVolume:any flocker:any glusterfs:any photonPersistentDisk:any "
                        "quobyte:any scaleIO:any storageos:any"},
        {"Volume", "name projected:Projected configMap:FileSource secret:FileSource downwardAPI:FileSource "
                   "emptyDir:EmptyDir persistentVolumeClaim:ClaimSource ephemeral:EphemeralSource image:ImageSource "
                   "gitRepo:any +DiskSources"},
        {"AzureDisk", "cachingMode=ReadWrite fsType=ext4 kind=Shared readOnly:bool ..."},
        {"Iscsi", "iscsiInterface=default readOnly:bool ..."},
        {"Rbd", "pool=rbd user=admin keyring=/etc/ceph/keyring readOnly:bool ..."},
        {"FileSource", "name secretName defaultMode:int!=420 optional:bool! items:[FileItem]"},
        {"FileItem", "key path mode:int! fieldRef:FieldRef resourceFieldRef:ResourceRef"},
        {"Projected", "defaultMode:int!=420 sources:[Projection]"},
        {"Projection", "serviceAccountToken:TokenProjection configMap:FileSource downwardAPI:FileSource "
                       "secret:FileSource clusterTrustBundle:any podCertificate:any"},
        {"TokenProjection", "audience expirationSeconds:long=3600 path"},
        {"EmptyDir", "medium sizeLimit:quantity"},
        {"ClaimSource", "claimName readOnly:bool"},
        {"EphemeralSource", "volumeClaimTemplate:ClaimTemplate"},
        {"ImageSource", "reference pullPolicy"},

        // Pods.
        {"Pod", "+Object spec:PodSpec status:PodStatus"},
        {"PodTemplate", "metadata:Metadata spec:PodSpec"},
        {"PodSpec",
         "containers:[Container]@name nodeName tolerations:[Toleration] volumes:[Volume]~@name affinity:Affinity "
         "initContainers:[Container]@name nodeSelector:{string} restartPolicy=Always dnsPolicy=ClusterFirst "
         "schedulerName=default-scheduler terminationGracePeriodSeconds:long!=30 securityContext:PodSecurity "
         "serviceAccountName serviceAccount priority:int! priorityClassName preemptionPolicy enableServiceLinks:bool! "
         "topologySpreadConstraints:[SpreadConstraint]@topologyKey imagePullSecrets:[Named]@name hostNetwork:bool "
         "hostPID:bool hostIPC:bool hostUsers:bool! automountServiceAccountToken:bool! activeDeadlineSeconds:long! "
         "ephemeralContainers:[EphemeralContainer]@name shareProcessNamespace:bool! hostname hostnameOverride "
         "subdomain setHostnameAsFQDN:bool! hostAliases:[any]@ip dnsConfig:any readinessGates:[any] os:any "
         "runtimeClassName overhead:{quantity} resources:Resources schedulingGates:[Named]@name "
         "resourceClaims:[any]~@name workloadRef:any schedulingGroup:any"},
        {"PodSecurity", "runAsUser:long! runAsGroup:long! runAsNonRoot:bool! fsGroup:long! ..."},
        {"Toleration", "key operator value effect tolerationSeconds:long!"},
        {"Affinity", "nodeAffinity:NodeAffinity podAffinity:PodAffinity podAntiAffinity:PodAffinity"},
        {"NodeAffinity", "requiredDuringSchedulingIgnoredDuringExecution:NodeSelector! "
                         "preferredDuringSchedulingIgnoredDuringExecution:[PreferredNodeTerm]"},
        {"PreferredNodeTerm", "weight:int preference:NodeSelectorTerm"},
        {"PodAffinity", "requiredDuringSchedulingIgnoredDuringExecution:[PodAffinityTerm] "
                        "preferredDuringSchedulingIgnoredDuringExecution:[PreferredPodTerm]"},
        {"PreferredPodTerm", "weight:int podAffinityTerm:PodAffinityTerm"},
        {"PodAffinityTerm", "labelSelector:Selector! topologyKey namespaces:[string] namespaceSelector:Selector! "
                            "matchLabelKeys:[string] mismatchLabelKeys:[string]"},
        {"SpreadConstraint", "maxSkew:int topologyKey whenUnsatisfiable labelSelector:Selector! minDomains:int! "
                             "nodeAffinityPolicy nodeTaintsPolicy matchLabelKeys:[string]"},
        {"PodStatus", "phase conditions:[Condition]@type startTime:time containerStatuses:[ContainerStatus] "
                      "initContainerStatuses:[ContainerStatus] reason nominatedNodeName ..."},
        {"ContainerStatus", "name restartCount:int state:ContainerState lastState:ContainerState resources:Resources "
                            "allocatedResources:{quantity} ..."},
        {"ContainerState", "running:StateDetail waiting:StateDetail terminated:StateDetail"},
        {"StateDetail", "reason startedAt:time finishedAt:time ..."},

        // Nodes.
        {"Node", "+Object spec:NodeSpec status:NodeStatus"},
        {"NodeSpec", "taints:[Taint] unschedulable:bool podCIDR podCIDRs:[string]@ providerID externalID "
                     "configSource:any"},
        {"Taint", "key value effect timeAdded:time"},
        {"NodeStatus", "capacity:{quantity} allocatable:{quantity} conditions:[Condition]@type images:[NodeImage] "
                       "nodeInfo:NodeInfo addresses:[any]@type daemonEndpoints:any phase volumesInUse:any "
                       "volumesAttached:any config:any runtimeHandlers:any features:any declaredFeatures:any"},
        {"NodeImage", "names:[string] sizeBytes:long"},
        {"NodeInfo", "kubeletVersion ..."},

        // Workloads.
        {"WorkloadStatus", "replicas:int updatedReplicas:int currentNumberScheduled:int updatedNumberScheduled:int "
                           "currentRevision updateRevision conditions:[Condition]@type ..."},
        {"RollingUpdate", "maxSurge:intOrString maxUnavailable:intOrString partition:int"},
        {"Strategy", "type rollingUpdate:RollingUpdate"},
        {"Deployment", "+Object spec:DeploymentSpec status:WorkloadStatus"},
        {"ReplicaSetSpec", "replicas:int selector:Selector! template:PodTemplate minReadySeconds:int"},
        {"DeploymentSpec", "+ReplicaSetSpec strategy:Strategy~ revisionHistoryLimit:int progressDeadlineSeconds:int "
                           "paused:bool"},
        {"ReplicaSet", "+Object spec:ReplicaSetSpec status:WorkloadStatus"},
        {"ReplicationController", "+Object spec:ReplicationControllerSpec status:WorkloadStatus"},
        {"ReplicationControllerSpec", "replicas:int selector:{string} template:PodTemplate minReadySeconds:int"},
        {"DaemonSet", "+Object spec:DaemonSetSpec status:WorkloadStatus"},
        {"DaemonSetSpec", "selector:Selector! template:PodTemplate updateStrategy:Strategy minReadySeconds:int "
                          "revisionHistoryLimit:int"},
        {"StatefulSet", "+Object spec:StatefulSetSpec status:WorkloadStatus"},
        {"StatefulSetSpec", "+ReplicaSetSpec serviceName podManagementPolicy=OrderedReady updateStrategy:Strategy "
                            "volumeClaimTemplates:[ClaimTemplate] revisionHistoryLimit:int ordinals:Ordinals "
                            "persistentVolumeClaimRetentionPolicy:ClaimRetention"},
        {"Ordinals", "start:int"},
        {"ClaimRetention", "whenDeleted whenScaled"},
        {"Job", "+Object spec:JobSpec status:JobStatus"},
        {"JobSpec", "parallelism:int completions:int! activeDeadlineSeconds:long backoffLimit:int selector:Selector! "
                    "manualSelector:bool template:PodTemplate ttlSecondsAfterFinished:int completionMode=NonIndexed "
                    "suspend:bool podFailurePolicy:FailurePolicy podReplacementPolicy successPolicy:any "
                    "backoffLimitPerIndex:int! maxFailedIndexes:int managedBy"},
        {"FailurePolicy", "rules:[FailureRule]"},
        {"FailureRule", "action onExitCodes:any onPodConditions:[ConditionPattern]"},
        {"ConditionPattern", "type status=True"},
        {"JobStatus", "active:int succeeded:int failed:int startTime:time completionTime:time "
                      "conditions:[Condition]@type ..."},
        {"CronJob", "+Object spec:CronJobSpec status:CronJobStatus"},
        {"CronJobSpec", "schedule timeZone startingDeadlineSeconds:long concurrencyPolicy suspend:bool "
                        "jobTemplate:JobTemplate successfulJobsHistoryLimit:int failedJobsHistoryLimit:int"},
        {"JobTemplate", "metadata:Metadata spec:JobSpec"},
        {"CronJobStatus", "lastScheduleTime:time lastSuccessfulTime:time ..."},

        // Storage.
        {"PersistentVolumeClaim", "+Object spec:ClaimSpec status:ClaimStatus"},
        {"ClaimTemplate", "apiVersion=v1 kind=PersistentVolumeClaim metadata:Metadata spec:ClaimSpec "
                          "status:ClaimStatus"},
        {"ClaimSpec", "accessModes:[string] resources:Resources storageClassName! volumeMode=Filesystem volumeName "
                      "selector:Selector! volumeAttributesClassName dataSource:any dataSourceRef:any"},
        {"ClaimStatus", "phase=Pending ..."},
        {"PersistentVolume", "+Object spec:PersistentVolumeSpec status:ClaimStatus"},
        {"PersistentVolumeSpec", "capacity:{quantity} accessModes:[string] claimRef:ClaimRef storageClassName "
                                 "persistentVolumeReclaimPolicy volumeMode=Filesystem nodeAffinity:VolumeAffinity "
                                 "mountOptions:[string] volumeAttributesClassName local:any +DiskSources"},
        {"ClaimRef", "namespace name ..."},
        {"VolumeAffinity", "required:NodeSelector!"},
        {"StorageClass", "+Object provisioner parameters:{string} reclaimPolicy=Delete mountOptions:[string] "
                         "allowVolumeExpansion:bool volumeBindingMode=Immediate allowedTopologies:[TopologyTerm]"},
        {"TopologyTerm", "matchLabelExpressions:[TopologyRequirement]"},
        {"TopologyRequirement", "key values:[string]"},
        {"CSINode", "+Object spec:CsiNodeSpec"},
        {"CsiNodeSpec", "drivers:[CsiNodeDriver]@name"},
        {"CsiNodeDriver", "name nodeID topologyKeys:[string] allocatable:AttachLimit"},
        {"AttachLimit", "count:int"},
        {"CSIDriver", "+Object spec:CsiDriverSpec"},
        {"CsiDriverSpec", "storageCapacity:bool attachRequired:bool podInfoOnMount:bool volumeLifecycleModes:[string] "
                          "fsGroupPolicy tokenRequests:any requiresRepublish:bool seLinuxMount:bool "
                          "nodeAllocatableUpdatePeriodSeconds:long serviceAccountTokenInSecrets:bool "
                          "preventPodSchedulingIfMissing:bool"},
        {"CSIStorageCapacity", "+Object storageClassName nodeTopology:Selector! capacity:quantity "
                               "maximumVolumeSize:quantity"},
        {"VolumeAttachment", "+Object spec:AttachmentSpec status:any"},
        {"AttachmentSpec", "attacher nodeName source:AttachmentSource"},
        {"AttachmentSource", "persistentVolumeName inlineVolumeSpec:any"},

        // Policy.
        {"Namespace", "+Object spec:NamespaceSpec status:any"},
        {"NamespaceSpec", "finalizers:[string]"},
        {"Service", "+Object spec:ServiceSpec status:any"},
        {"ServiceSpec", "selector:{string} ports:[any]@port type clusterIP clusterIPs:[string] externalIPs:[string] "
                        "sessionAffinity sessionAffinityConfig:any loadBalancerIP loadBalancerSourceRanges:[string] "
                        "loadBalancerClass externalName externalTrafficPolicy internalTrafficPolicy "
                        "healthCheckNodePort:int publishNotReadyAddresses:bool ipFamilies:[string] ipFamilyPolicy "
                        "allocateLoadBalancerNodePorts:bool trafficDistribution"},
        {"PodDisruptionBudget", "+Object spec:BudgetSpec status:BudgetStatus"},
        {"BudgetSpec", "minAvailable:intOrString maxUnavailable:intOrString selector:Selector!^ "
                       "unhealthyPodEvictionPolicy"},
        {"BudgetStatus", "currentHealthy:int desiredHealthy:int expectedPods:int disruptionsAllowed:int "
                         "conditions:[Condition]@type ..."},
        {"PriorityClass", "+Object value:int globalDefault:bool description preemptionPolicy=PreemptLowerPriority"},
        {"RuntimeClass", "+Object handler overhead:Overhead scheduling:RuntimeScheduling"},
        {"Overhead", "podFixed:{quantity}"},
        {"RuntimeScheduling", "nodeSelector:{string} tolerations:[Toleration]"},
        {"LimitRange", "+Object spec:LimitRangeSpec"},
        {"LimitRangeSpec", "limits:[LimitRangeItem]"},
        {"LimitRangeItem", "type min:{quantity} max:{quantity} default:{quantity} defaultRequest:{quantity} "
                           "maxLimitRequestRatio:{quantity}"},
        {"ResourceQuota", "+Object spec:QuotaSpec status:any"},
        {"QuotaSpec", "hard:{quantity} scopes:[string] scopeSelector:ScopeSelector"},
        {"ScopeSelector", "matchExpressions:[ScopeRequirement]"},
        {"ScopeRequirement", "scopeName operator values:[string]"},
        {"ValidatingWebhookConfiguration", "+Object webhooks:[Webhook]@name"},
        {"MutatingWebhookConfiguration", "+Object webhooks:[Webhook]@name"},
        {"Webhook", "name clientConfig:WebhookClient rules:[WebhookRule] failurePolicy matchPolicy sideEffects "
                    "namespaceSelector:Selector objectSelector:Selector timeoutSeconds:int reinvocationPolicy "
                    "admissionReviewVersions:[string] matchConditions:[any]@name"},
        {"WebhookClient", "url caBundle service:WebhookService"},
        {"WebhookService", "namespace name path port:int"},
        {"WebhookRule", "operations:[string] apiGroups:[string] apiVersions:[string] resources:[string] scope"},
        {"HorizontalPodAutoscaler", "+Object spec:AutoscalerSpec status:AutoscalerStatus"},
        {"AutoscalerStatus", "currentReplicas:int currentMetrics:[MetricSpec] ..."},
        {"AutoscalerSpec",
         "scaleTargetRef:OwnerReference minReplicas:int maxReplicas:int metrics:[MetricSpec] behavior:Behavior "
         "targetCPUUtilizationPercentage:int"},
        {"MetricSpec",
         "type resource:MetricSource containerResource:MetricSource pods:MetricSource object:MetricSource "
         "external:MetricSource"},
        {"MetricSource", "name container metric:MetricName describedObject:OwnerReference target:MetricTarget "
                         "current:MetricTarget ..."},
        {"MetricName", "name selector:Selector"},
        {"MetricTarget", "type value:quantity averageValue:quantity averageUtilization:int"},
        {"Behavior", "scaleUp:ScalingRules scaleDown:ScalingRules"},
        {"ScalingRules", "stabilizationWindowSeconds:int! selectPolicy policies:[ScalingPolicy] tolerance:quantity"},
        {"ScalingPolicy", "type value:int periodSeconds:int"},
        {"PodMetrics", "+Object timestamp:time window containers:[ContainerMetrics]"},
        {"ContainerMetrics", "name usage:{quantity}"},

        // Configuration files.
        {"KubeSchedulerConfiguration",
         "+Object profiles:[Profile] percentageOfNodesToScore:int extenders:[Extender] parallelism:int "
         "leaderElection:any clientConnection:any enableProfiling:bool enableContentionProfiling:bool "
         "podInitialBackoffSeconds:long podMaxBackoffSeconds:long delayCacheUntilActive:bool"},
        {"Extender", "tlsConfig:omitted ..."},
        {"Profile", "schedulerName percentageOfNodesToScore:int plugins:{PluginSet} pluginConfig:[PluginConfig]"},
        {"PluginSet", "enabled:[Weighted] disabled:[Weighted]"},
        {"Weighted", "name weight:int"},
        {"PluginConfig", "name args:PluginArgs"},
        {"PluginArgs", "scoringStrategy:ScoringStrategy ignoredResources:[string] ignoredResourceGroups:[string] "
                       "resources:[Weighted] hardPodAffinityWeight:int ignorePreferredTermsOfExistingPods:bool "
                       "defaultingType defaultConstraints:[SpreadConstraint] addedAffinity:NodeAffinity "
                       "minCandidateNodesPercentage:int minCandidateNodesAbsolute:int ..."},
        {"ScoringStrategy", "type resources:[Weighted] requestedToCapacityRatio:RatioShape"},
        {"RatioShape", "shape:[ShapePoint]"},
        {"ShapePoint", "utilization:int score:int"},
        {"KubeletConfiguration",
         "+Object evictionHard:{string} evictionSoft:{string} evictionSoftGracePeriod:{string} "
         "evictionMaxPodGracePeriod:int evictionPressureTransitionPeriod mergeDefaultEvictionSettings:bool "
         "memoryThrottlingFactor:number featureGates:{bool} staticPodURLHeader:omitted ..."},

        // Add-ons: pod autoscalers.
        {"VerticalPodAutoscaler", "+Object spec:VerticalSpec status:VerticalStatus"},
        {"VerticalSpec", "targetRef:OwnerReference updatePolicy:VerticalUpdates resourcePolicy:VerticalPolicy ..."},
        {"VerticalUpdates", "updateMode minReplicas:int evictionRequirements:[EvictionRequirement] ..."},
        {"EvictionRequirement", "resources:[string] changeRequirement"},
        {"VerticalPolicy", "containerPolicies:[ContainerPolicy]"},
        {"ContainerPolicy", "containerName mode minAllowed:{quantity} maxAllowed:{quantity} "
                            "controlledResources:[string] controlledValues ..."},
        {"VerticalStatus", "recommendation:Recommendation conditions:[Condition] ..."},
        {"Recommendation", "containerRecommendations:[ContainerRecommendation]"},
        {"ContainerRecommendation", "containerName target:{quantity} lowerBound:{quantity} upperBound:{quantity} "
                                    "uncappedTarget:{quantity}"},
        {"ScaledObject", "+Object spec:ScaledSpec status:ScaledStatus"},
        {"ScaledSpec", "scaleTargetRef:ScaledTarget pollingInterval:int cooldownPeriod:int initialCooldownPeriod:int "
                       "idleReplicaCount:int minReplicaCount:int maxReplicaCount:int advanced:ScaledAdvanced "
                       "triggers:[Trigger] fallback:any"},
        {"ScaledTarget", "apiVersion kind name envSourceContainerName"},
        {"ScaledAdvanced", "horizontalPodAutoscalerConfig:ScaledAutoscaler restoreToOriginalReplicaCount:bool "
                           "scalingModifiers:any"},
        {"ScaledAutoscaler", "name behavior:Behavior"},
        {"Trigger", "type name metricType metadata:{string} authenticationRef:OwnerReference useCachedMetrics:bool"},
        {"ScaledStatus", "lastActiveTime:time conditions:[Condition] hpaName originalReplicaCount:int health:omitted "
                         "externalMetricNames:omitted ..."},

        // Add-ons: node autoscalers.
        {"NodePool", "+Object spec:NodePoolSpec status:any"},
        {"NodePoolSpec", "template:NodeTemplate weight:int replicas:long limits:{quantity} disruption:PoolDisruption"},
        {"NodeTemplate", "metadata:Metadata spec:NodeClaimSpec"},
        {"NodeClaimSpec", "requirements:[PoolRequirement] taints:[Taint] startupTaints:[Taint] expireAfter "
                          "terminationGracePeriod nodeClassRef:NodeClassRef kubelet:NodeKubelet resources:Resources"},
        {"PoolRequirement", "+Requirement minValues:int"},
        {"NodeClassRef", "group apiVersion kind name"},
        {"NodeKubelet", "maxPods:int podsPerCore:int kubeReserved:{quantity} systemReserved:{quantity} "
                        "evictionHard:{string} evictionSoft:{string} ..."},
        {"PoolDisruption", "consolidationPolicy consolidateAfter expireAfter budgets:[PoolBudget]"},
        {"PoolBudget", "nodes reasons:[string] schedule duration"},
        {"NodeClaim", "+Object spec:NodeClaimSpec status:NodeClaimStatus"},
        {"NodeClaimStatus", "nodeName capacity:{quantity} allocatable:{quantity} conditions:[Condition] "
                            "lastPodEventTime:time ..."},
        {"EC2NodeClass", "+Object spec:NodeClassSpec status:any"},
        {"NodeClass", "+Object spec:NodeClassSpec status:any"},
        {"NodeClassSpec", "amiFamily kubelet:NodeKubelet userData:secret tags:{string} ..."},

        // Add-ons: the descheduler and node readiness.
        {"DeschedulerPolicy", "+Object nodeSelector maxNoOfPodsToEvictPerNode:int maxNoOfPodsToEvictPerNamespace:int "
                              "maxNoOfPodsToEvictTotal:int profiles:[DeschedulerProfile] ..."},
        {"DeschedulerProfile", "name pluginConfig:[DeschedulerPlugin] plugins:{DeschedulerPluginSet}"},
        {"DeschedulerPluginSet", "enabled:[string] disabled:[string]"},
        {"DeschedulerPlugin", "name args:DeschedulerArgs"},
        {"DeschedulerArgs", "labelSelector:Selector! namespaceLabelSelector:Selector! thresholds:{number} "
                            "targetThresholds:{number} ..."},
        {"NodeReadinessRule", "+Object spec:ReadinessSpec status:omitted"},
        {"ReadinessSpec", "nodeSelector:Selector! conditions:[ReadinessCondition] conditionPolicy taint:Taint "
                          "enforcementMode dryRun:bool"},
        {"ReadinessCondition", "type requiredStatus defaultStatus"},
        {"ConfigMap", "+Object data:{string} binaryData:omitted immutable:bool"},
    };
    return records;
}

} // namespace whatif
