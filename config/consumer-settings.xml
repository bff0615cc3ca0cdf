<?xml version="1.0" encoding="UTF-8"?>
<!-- Reads plugins from the user's local repository, which saves downloading them again. -->
<settings>
  <profiles>
    <profile>
      <id>local-first</id>
      <activation>
        <activeByDefault>true</activeByDefault>
      </activation>
      <repositories>
        <repository>
          <id>local.central</id>
          <url>@localRepositoryUrl@</url>
        </repository>
      </repositories>
      <pluginRepositories>
        <pluginRepository>
          <id>local.central</id>
          <url>@localRepositoryUrl@</url>
        </pluginRepository>
      </pluginRepositories>
    </profile>
  </profiles>
</settings>
