package dev.boxwood.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import javax.inject.Inject;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.ToolchainManager;
import org.jspecify.annotations.Nullable;

/**
 * Bakes a folder of meshes into class-path resources. It skips what is unchanged, and removes the
 * outputs of deleted meshes.
 */
@Mojo(name = "bake", defaultPhase = LifecyclePhase.GENERATE_RESOURCES, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Set by Maven.
public final class BakeMojo extends BuildParameters {
  /** The folder of the meshes. */
  @Parameter(defaultValue = "${project.basedir}/src/main/meshes")
  File sourceDirectory;

  /** The folder of the baked files, which keep the meshes' layout. */
  @Parameter(defaultValue = "${project.build.outputDirectory}")
  File outputDirectory;

  /** The JDK 25 to bake with. By default the plugin looks for one. */
  @Parameter(property = "boxwood.javaHome", defaultValue = "${env.BOXWOOD_JAVA_HOME}")
  @Nullable String javaHome;

  /** More flags for the JVM that bakes, split at spaces, such as -Xmx8g. */
  @Parameter(property = "boxwood.jvmOptions", defaultValue = "${env.BOXWOOD_OPTS}")
  @Nullable String jvmOptions;

  /** Whether to do nothing. */
  @Parameter(property = "boxwood.skip")
  boolean skip;

  @Parameter(defaultValue = "${project}", readonly = true)
  MavenProject project;

  @Parameter(defaultValue = "${session}", readonly = true)
  MavenSession session;

  @Parameter(defaultValue = "${plugin.artifacts}", readonly = true)
  List<Artifact> libraries;

  private final ToolchainManager toolchains;

  @Inject
  BakeMojo(ToolchainManager toolchains) {
    this.toolchains = toolchains;
  }

  @Override
  public void execute() throws MojoExecutionException, MojoFailureException {
    if (skip) {
      getLog().info("Skipped");
      return;
    }
    Path work = workFolder();
    Path manifest = work.resolve("manifest");
    try {
      Path meshes = sourceDirectory.toPath();
      if (!Files.exists(meshes)) {
        getLog().warn("No meshes to bake: " + meshes + " does not exist");
        if (!Files.exists(manifest)) {
          return;
        }
        // Git drops a folder with its last file, whose output must still go.
        meshes = Files.createDirectories(work.resolve("no-meshes"));
      }
      run(command(meshes, manifest), Files.createDirectories(work).resolve("errors"));
      ShadowingResources.refuse(project, manifest);
    } catch (IOException e) {
      throw new MojoExecutionException("Cannot bake: " + e, e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new MojoExecutionException("Interrupted while baking", e);
    }
  }

  /** One for each pair of folders, whichever execution bakes them and wherever the project lies. */
  private Path workFolder() {
    String folders = sourceDirectory + File.pathSeparator + outputDirectory;
    byte[] key = folders.replace(project.getBasedir() + File.separator, "").getBytes(UTF_8);
    return Path.of(project.getBuild().getDirectory(), "boxwood", UUID.nameUUIDFromBytes(key) + "");
  }

  private List<String> command(Path meshes, Path manifest) throws MojoExecutionException {
    Path jdk =
        javaHome == null || javaHome.isBlank()
            ? Jdks.find(toolchains, session)
            : Jdks.checked(new File(javaHome));
    List<String> command = new ArrayList<>();
    command.add(jdk.toAbsolutePath().resolve("bin/java").toString());
    command.addAll(List.of("-XX:MaxRAMPercentage=75", "-Dstderr.encoding=UTF-8"));
    if (jvmOptions != null && !jvmOptions.isBlank()) {
      command.addAll(List.of(jvmOptions.strip().split("\\s+")));
    }
    String classPath =
        libraries.stream().map(jar -> jar.getFile().getPath()).collect(joining(File.pathSeparator));
    command.addAll(List.of("-cp", classPath, "dev.boxwood.cli.Main", "build", meshes.toString()));
    command.addAll(List.of("--output=" + outputDirectory, "--manifest=" + manifest));
    command.addAll(options());
    return command;
  }

  private void run(List<String> command, Path errors)
      throws IOException, InterruptedException, MojoFailureException {
    getLog().debug(String.join(" ", command));
    Process process = new ProcessBuilder(command).redirectError(errors.toFile()).start();
    try (BufferedReader results = process.inputReader(UTF_8)) {
      results.lines().forEach(getLog()::info);
      int status = process.waitFor();
      String messages = new String(Files.readAllBytes(errors), UTF_8);
      if (status != 0) {
        throw new MojoFailureException(
            "Baking failed with exit code " + status + ":" + System.lineSeparator() + messages);
      }
      messages.lines().forEach(getLog()::warn);
    } finally {
      process.destroy();
    }
  }
}
