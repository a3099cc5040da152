<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.ballast</groupId>
    <artifactId>ballast</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>ballast-end-to-end</artifactId>
  <description>End-to-end tests on real servers.</description>

  <dependencies>
    <dependency>
      <groupId>dev.ballast</groupId>
      <artifactId>ballast-cli</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.ballast</groupId>
      <artifactId>ballast-testbed</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <!-- Only so that its jar is built first. Its own dependencies must stay off the tests' class path. -->
    <dependency>
      <groupId>dev.ballast</groupId>
      <artifactId>ballast-workloads</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.awaitility</groupId>
      <artifactId>awaitility</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <properties>
    <excluded.tags>cluster</excluded.tags>
  </properties>

  <build>
    <testSourceDirectory>java</testSourceDirectory>
    <testResources>
      <testResource>
        <directory>resources</directory>
      </testResource>
    </testResources>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
          <failIfNoTests>true</failIfNoTests>
          <excludedGroups>${excluded.tags}</excludedGroups>
          <trimStackTrace>false</trimStackTrace>
          <!-- Three classes at once keep two cores busy. The longest go first. -->
          <properties>
            <configurationParameters>
              junit.jupiter.execution.parallel.enabled = true
              junit.jupiter.execution.parallel.mode.classes.default = concurrent
              junit.jupiter.execution.parallel.config.strategy = fixed
              junit.jupiter.execution.parallel.config.fixed.parallelism = 3
              junit.jupiter.execution.parallel.config.fixed.max-pool-size = 3
              junit.jupiter.execution.parallel.config.executor-service = worker_thread_pool
              junit.jupiter.testclass.order.default = org.junit.jupiter.api.ClassOrderer$OrderAnnotation
            </configurationParameters>
          </properties>
          <systemPropertyVariables>
            <ballast.checkout>${maven.multiModuleProjectDirectory}</ballast.checkout>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Adds the tests whose servers come from conda-forge. -->
    <profile>
      <id>cluster</id>
      <properties>
        <excluded.tags></excluded.tags>
      </properties>
    </profile>
  </profiles>
</project>
