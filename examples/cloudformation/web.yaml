# Valid YAML, valid against AWS's schemas, and wrong in three ways.
AWSTemplateFormatVersion: "2010-09-09"
Parameters:
  Env:
    Type: String
    AllowedValues: [dev, prod]
    Default: dev
  LaunchTemplate:
    Type: String
  Subnets:
    Type: List<AWS::EC2::Subnet::Id>

Mappings:
  Size:
    dev: {Min: 1, Max: 4}
    prod: {Min: 8, Max: 6}

Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: !FindInMap [Size, !Ref Env, Min]
      MaxSize: !FindInMap [Size, !Ref Env, Max]
      DesiredCapacity: 2
      LaunchTemplate: {LaunchTemplateId: !Ref LaunchTemplate, Version: "1"}
      VPCZoneIdentifier: !Ref Subnets
    UpdatePolicy:
      AutoScalingRollingUpdate:
        MinInstancesInService: 1
        PauseTime: 15m

  Cpu:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: !Ref Web
      PolicyType: TargetTrackingScaling
      TargetTrackingConfiguration:
        PredefinedMetricSpecification: {PredefinedMetricType: ASGAverageCPUUtilization}
        TargetValue: 60
