<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.boxwood</groupId>
    <artifactId>boxwood</artifactId>
    <version>1.1.0</version>
  </parent>
  <artifactId>conformance</artifactId>
  <description>Tests that bake and then query or render, over every kernel.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.boxwood</groupId>
      <artifactId>bvh-builder</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.boxwood</groupId>
      <artifactId>bvh-tracer</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <version>2.15.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.code-intelligence</groupId>
      <artifactId>jazzer-api</artifactId>
      <version>0.30.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <!-- The versions of protobuf-java that GuestTest puts beside the libraries. -->
          <execution>
            <id>hosts</id>
            <phase>process-test-resources</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.basedir}/target/protobuf</outputDirectory>
              <artifactItems>
                <artifactItem>
                  <groupId>com.google.protobuf</groupId>
                  <artifactId>protobuf-java</artifactId>
                  <version>3.25.0</version>
                  <destFileName>old.jar</destFileName>
                </artifactItem>
                <artifactItem>
                  <groupId>com.google.protobuf</groupId>
                  <artifactId>protobuf-java</artifactId>
                  <version>4.33.2</version>
                  <destFileName>new.jar</destFileName>
                </artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <!-- The runtime picks its kernel once for each JVM, so each kind of machine gets a JVM. -->
        <executions>
          <execution>
            <id>kernels-no-flags</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <groups>kernels</groups>
              <reportNameSuffix>no-flags</reportNameSuffix>
              <argLine>-ea -Dexpected.kernel=scalar</argLine>
            </configuration>
          </execution>
          <execution>
            <id>kernels-checked-memory</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <groups>kernels</groups>
              <reportNameSuffix>checked-memory</reportNameSuffix>
              <argLine>--add-modules jdk.incubator.vector</argLine>
            </configuration>
          </execution>
          <execution>
            <id>kernels-128-bit</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <groups>kernels</groups>
              <reportNameSuffix>128-bit</reportNameSuffix>
              <argLine>${fast.jvm.flags} -XX:MaxVectorSize=16 -Dexpected.kernel=vector-128</argLine>
            </configuration>
          </execution>
          <execution>
            <id>kernels-avx2</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <groups>kernels</groups>
              <reportNameSuffix>avx2</reportNameSuffix>
              <argLine>${fast.jvm.flags} -XX:+IgnoreUnrecognizedVMOptions -XX:UseAVX=2</argLine>
            </configuration>
          </execution>
          <execution>
            <id>kernels-no-fma</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <groups>kernels</groups>
              <reportNameSuffix>no-fma</reportNameSuffix>
              <argLine>${fast.jvm.flags} -XX:-UseFMA -Dexpected.kernel=scalar</argLine>
            </configuration>
          </execution>
          <execution>
            <id>kernels-no-c2</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <groups>kernels</groups>
              <reportNameSuffix>no-c2</reportNameSuffix>
              <argLine>${fast.jvm.flags} -XX:TieredStopAtLevel=1 -Dexpected.kernel=scalar</argLine>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
