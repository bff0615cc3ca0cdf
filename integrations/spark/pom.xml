<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.boxwood</groupId>
    <artifactId>boxwood</artifactId>
    <version>1.1.0</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>boxwood-spark</artifactId>
  <description>Answers the rays and points of Spark's data sets.</description>

  <properties>
    <skip.documentation>false</skip.documentation>
    <bundle>${project.build.directory}/boxwood-spark-all.jar</bundle>
    <spark.home>${project.build.directory}/spark-home</spark.home>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.boxwood</groupId>
      <artifactId>bvh-runtime</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-sql_2.13</artifactId>
      <version>4.3.0</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.boxwood</groupId>
      <artifactId>bvh-cli</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- One jar with the runtime in it, to hand to spark-submit. -->
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${bundle}</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                  </excludes>
                </filter>
              </filters>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- What the tests start executors and spark-submit from. It has none of our classes. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>spark-home</id>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <excludeGroupIds>dev.boxwood</excludeGroupIds>
              <outputDirectory>${spark.home}/jars</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>default-test</id>
            <!-- The tests need the jar. -->
            <phase>integration-test</phase>
            <configuration>
              <!-- Spark's own code runs too briefly here to gain from the optimizing JIT. -->
              <argLine>-Xmx1g -XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
              <forkedProcessTimeoutInSeconds>1800</forkedProcessTimeoutInSeconds>
              <environmentVariables>
                <SPARK_HOME>${spark.home}</SPARK_HOME>
                <SPARK_SCALA_VERSION>2.13</SPARK_SCALA_VERSION>
                <SPARK_LOCAL_IP>127.0.0.1</SPARK_LOCAL_IP>
                <SPARK_LOCAL_HOSTNAME>127.0.0.1</SPARK_LOCAL_HOSTNAME>
              </environmentVariables>
              <systemPropertyVariables>
                <bundle>${bundle}</bundle>
              </systemPropertyVariables>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
