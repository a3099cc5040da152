<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.ballast</groupId>
    <artifactId>ballast</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>ballast-simulator</artifactId>
  <description>Models of a streaming job and a search tier, and backtests of a policy against them.</description>

  <dependencies>
    <dependency>
      <groupId>dev.ballast</groupId>
      <artifactId>ballast-operators</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>tools.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-csv</artifactId>
    </dependency>
  </dependencies>
</project>
