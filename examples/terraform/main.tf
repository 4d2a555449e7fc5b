# `terraform validate` and `terraform plan` accept this, and its real floor is one task, not two.
provider "aws" {}

variable "cluster_arn" {
  type = string
}

module "api" {
  source  = "terraform-aws-modules/ecs/aws//modules/service"
  version = "~> 5.11"

  name        = "api"
  cluster_arn = var.cluster_arn

  autoscaling_min_capacity = 2
  autoscaling_max_capacity = 20
}
