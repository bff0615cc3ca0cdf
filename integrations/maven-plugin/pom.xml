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
  <artifactId>boxwood-maven-plugin</artifactId>
  <packaging>maven-plugin</packaging>
  <description>Bakes a project's meshes into class-path resources.</description>

  <prerequisites>
    <maven>${maven.api.version}</maven>
  </prerequisites>

  <properties>
    <root.folder>${project.basedir}/../..</root.folder>
    <!-- The plugin runs in Maven's own JVM, and starts a JDK 25 for the command. -->
    <maven.compiler.release>17</maven.compiler.release>
    <maven.api.version>3.8.7</maven.api.version>
    <plugin.tools.version>3.15.2</plugin.tools.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.boxwood</groupId>
      <artifactId>bvh-cli</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <!-- For its search of the machine's JDKs. -->
    <dependency>
      <groupId>org.apache.maven.plugins</groupId>
      <artifactId>maven-toolchains-plugin</artifactId>
      <version>3.3.0</version>
    </dependency>
    <dependency>
      <groupId>org.codehaus.plexus</groupId>
      <artifactId>plexus-utils</artifactId>
      <version>4.1.0</version>
    </dependency>
    <dependency>
      <groupId>org.apache.maven</groupId>
      <artifactId>maven-core</artifactId>
      <version>${maven.api.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven.plugin-tools</groupId>
      <artifactId>maven-plugin-annotations</artifactId>
      <version>${plugin.tools.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-plugin-plugin</artifactId>
        <version>${plugin.tools.version}</version>
        <configuration>
          <goalPrefix>boxwood</goalPrefix>
          <requiredJavaVersion>${maven.compiler.release}</requiredJavaVersion>
          <mojoDependencies>
            <mojoDependency>none</mojoDependency>
          </mojoDependencies>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>consumer</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-invoker-plugin</artifactId>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
