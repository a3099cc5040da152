# Cut-down schemas with only the fields that the tests and Ballast touch.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: flinkdeployments.flink.apache.org
spec:
  group: flink.apache.org
  scope: Namespaced
  names: {kind: FlinkDeployment, plural: flinkdeployments}
  versions:
    - name: v1beta1
      served: true
      storage: true
      subresources:
        status: {}
        scale: {specReplicasPath: .spec.taskManager.replicas, statusReplicasPath: .status.taskManager.replicas}
      schema:
        openAPIV3Schema:
          type: object
          properties:
            status: &anything {type: object, x-kubernetes-preserve-unknown-fields: true}
            spec:
              type: object
              properties:
                mode: {type: string}
                flinkConfiguration: *anything
                job: *anything
                taskManager: {type: object, properties: {replicas: {type: integer}}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: flinksessionjobs.flink.apache.org
spec:
  group: flink.apache.org
  scope: Namespaced
  names: {kind: FlinkSessionJob, plural: flinksessionjobs}
  versions:
    - name: v1beta1
      served: true
      storage: true
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          type: object
          properties:
            status: &anything {type: object, x-kubernetes-preserve-unknown-fields: true}
            spec:
              type: object
              properties:
                deploymentName: {type: string}
                flinkConfiguration: *anything
                job: *anything
