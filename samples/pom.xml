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
  <artifactId>samples</artifactId>
  <description>Sample meshes and example programs.</description>

  <dependencies>
    <dependency>
      <groupId>dev.boxwood</groupId>
      <artifactId>bvh-builder</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.joml</groupId>
      <artifactId>joml</artifactId>
      <version>1.10.8</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
