<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-job-log">
    <comment>Output of a cluster job</comment>
    <comment xml:lang="de">Ausgabe eines Cluster-Jobs</comment>
    <comment xml:lang="zh_CN">集群作业的输出</comment>
    <sub-class-of type="text/x-log"/>
    <glob pattern="slurm-*.out" weight="60"/>
    <glob pattern="slurm-*.err" weight="60"/>
    <glob pattern="workerlog.[0-9]*" weight="60"/>
  </mime-type>
</mime-info>
