name: donegate recheck
description: Confirms that a branch passes its checks honestly, with the tests and settings of its base.
branding:
  icon: check-circle
  color: green

inputs:
  base:
    description: The branch or commit to compare with. By default the pull request's base, or else the default branch.
  until:
    description: The checks, one command a line. By default the base's own test command.
  spec:
    description: A spec whose committed plan names the checks.
  accept:
    description: Changes that a maintainer accepts, one path a line.
  allow:
    description: Commands of the plan that may run though they are not plainly the project's own, one a line.
  allow-all:
    description: Set to true to run every command of the plan.
  carry:
    description: Ignored paths of the checkout that the checks need, one a line.
  shard:
    description: This job's share of the work, as I/N. The step then writes a shard file and gives no verdict.
  join:
    description: A folder that holds every shard's file. The step gives their verdict.
  junit:
    description: A file to write the verdict to, as JUnit XML.
  working-directory:
    description: The folder in which the checks run.
    default: .

outputs:
  state:
    description: done, not_done or waiting. Empty for a shard, and after an error.
    value: ${{ steps.recheck.outputs.state }}
  shard-file:
    description: The file that a shard wrote.
    value: ${{ steps.recheck.outputs.shard-file }}

runs:
  using: composite
  steps:
    - id: recheck
      shell: sh
      working-directory: ${{ inputs.working-directory }}
      run: sh "$GITHUB_ACTION_PATH/action/recheck.sh"
      env:
        INPUT_BASE: ${{ inputs.base }}
        INPUT_UNTIL: ${{ inputs.until }}
        INPUT_SPEC: ${{ inputs.spec }}
        INPUT_ACCEPT: ${{ inputs.accept }}
        INPUT_ALLOW: ${{ inputs.allow }}
        INPUT_ALLOW_ALL: ${{ inputs.allow-all }}
        INPUT_CARRY: ${{ inputs.carry }}
        INPUT_SHARD: ${{ inputs.shard }}
        INPUT_JOIN: ${{ inputs.join }}
        INPUT_JUNIT: ${{ inputs.junit }}
        EVENT_QUEUE_BASE: ${{ github.event.merge_group.base_sha }}
        EVENT_BEFORE: ${{ github.event.before }}
        EVENT_DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
