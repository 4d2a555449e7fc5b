# A job for .gitlab-ci.yml. Set SCALELINT_REPOSITORY to where you get scalelint from.
scalelint:
  stage: test
  image: debian:stable-slim
  variables:
    SCALELINT_REPOSITORY: https://github.com/OWNER/scalelint.git
    SCALELINT_VERSION: v0.1.0
  before_script:
    - apt-get update && apt-get install --yes --no-install-recommends ca-certificates git
    - git clone --depth 1 --branch "$SCALELINT_VERSION" "$SCALELINT_REPOSITORY" /opt/scalelint
  script:
    - /opt/scalelint/scripts/run --format gitlab --output gl-code-quality-report.json --fail-on never
    - /opt/scalelint/scripts/run
  artifacts:
    when: always
    reports:
      codequality: gl-code-quality-report.json
