package dev.boxwood.maven;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugins.toolchain.jdk.ToolchainDiscoverer;
import org.apache.maven.toolchain.ToolchainManager;

/** Finds a JDK that can run the command. */
final class Jdks {
  private static final int VERSION = 25;
  private static final String ADVICE =
      "install JDK 25 (from https://adoptium.net, or a package such as openjdk-25-jdk)";

  private Jdks() {}

  static Path checked(File home) throws MojoExecutionException {
    return first(Stream.of(home.toPath()))
        .orElseThrow(() -> new MojoExecutionException(home + " is not a JDK 25; " + ADVICE));
  }

  /** Tries the build's toolchain, toolchains.xml, Maven's own JDK and the usual folders. */
  static Path find(ToolchainManager manager, MavenSession session) throws MojoExecutionException {
    Stream<Path> toolchains =
        Stream.concat(
                Stream.ofNullable(manager.getToolchainFromBuildContext("jdk", session)),
                manager.getToolchains(session, "jdk", null).stream())
            .map(toolchain -> toolchain.findTool("java"))
            .filter(Objects::nonNull)
            .map(java -> Path.of(java).resolveSibling(".."));
    return first(Stream.concat(toolchains, Stream.of(Path.of(System.getProperty("java.home")))))
        .or(() -> first(installed()))
        .orElseThrow(
            () ->
                new MojoExecutionException(
                    "No JDK 25 found; " + ADVICE + ", or set BOXWOOD_JAVA_HOME to one"));
  }

  private static Stream<Path> installed() {
    ToolchainDiscoverer search = new ToolchainDiscoverer();
    return search.discoverToolchains().getToolchains().stream().map(search::getJdkHome);
  }

  private static Optional<Path> first(Stream<Path> homes) {
    return homes.filter(Jdks::isRecent).findFirst();
  }

  private static boolean isRecent(Path home) {
    Properties release = new Properties();
    try (InputStream in = Files.newInputStream(home.resolve("release"))) {
      release.load(in);
    } catch (IOException e) {
      return false;
    }
    String feature = release.getProperty("JAVA_VERSION", "").replaceFirst("\"(\\d+).*", "$1");
    return feature.matches("\\d+") && Integer.parseInt(feature) >= VERSION;
  }
}
