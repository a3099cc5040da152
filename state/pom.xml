<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.ballast</groupId>
    <artifactId>ballast</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>ballast-state</artifactId>
  <description>The records that are stored or pass between modules, and their JSON form.</description>

  <properties>
    <maven.compiler.release>${flink.java}</maven.compiler.release>
  </properties>

  <dependencies>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>org.snakeyaml</groupId>
      <artifactId>snakeyaml-engine</artifactId>
    </dependency>
  </dependencies>
</project>
