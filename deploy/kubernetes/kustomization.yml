# kubectl apply -k deploy/kubernetes, once the Secret `tracetriage` holds the environment.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [serve.yml, worker.yml]
images:
  # Where you pushed the image that deploy/Dockerfile builds.
  - {name: tracetriage, newName: registry.example.com/tracetriage, newTag: latest}
patches:
  - path: pod.yml
    target: {kind: Deployment}
