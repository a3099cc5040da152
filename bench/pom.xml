<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.ballast</groupId>
    <artifactId>ballast</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>ballast-bench</artifactId>
  <description>Benchmarks. Never shipped.</description>

  <dependencies>
    <dependency>
      <groupId>dev.ballast</groupId>
      <artifactId>ballast-testbed</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.ballast</groupId>
      <artifactId>ballast-placement</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.ballast</groupId>
      <artifactId>ballast-simulator</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Only so that it is built first. It is loaded apart, with its own Flink. -->
    <dependency>
      <groupId>dev.ballast</groupId>
      <artifactId>ballast-bench-flink-autoscaler</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <!-- A peer and a referee for placement. Its licence keeps it out of every other module. -->
    <dependency>
      <groupId>org.elasticsearch</groupId>
      <artifactId>elasticsearch</artifactId>
      <version>8.19.21</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <ballast.checkout>${maven.multiModuleProjectDirectory}</ballast.checkout>
          </systemPropertyVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputFile>${project.build.directory}/classpath</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
