package dev.boxwood.maven;

import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.artifact.DefaultArtifact;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.AbstractMojoExecutionException;
import org.apache.maven.plugin.logging.SystemStreamLog;
import org.apache.maven.project.MavenProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the goal with the real command. src/it has a project that Maven itself builds. */
class BakeMojoTest {
  private static final String TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

  private final BakeMojo mojo = new BakeMojo(null);
  private final List<String> log = new ArrayList<>();
  @TempDir Path folder;

  @BeforeEach
  void configure() {
    mojo.sourceDirectory = folder.resolve("my meshes").toFile();
    mojo.outputDirectory = folder.resolve("target/classes").toFile();
    mojo.javaHome = System.getProperty("java.home");
    mojo.jvmOptions = "-XX:TieredStopAtLevel=1  -Xmx256m";
    mojo.project = new MavenProject();
    mojo.project.getBuild().setDirectory(folder.resolve("target").toString());
    mojo.project.getBuild().setOutputDirectory(mojo.outputDirectory.getPath());
    mojo.project.setFile(folder.resolve("pom.xml").toFile());
    mojo.libraries =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(BakeMojoTest::library)
            .toList();
    mojo.setLog(
        new SystemStreamLog() {
          @Override
          public void info(CharSequence line) {
            log.add(line.toString());
          }

          @Override
          public void warn(CharSequence line) {
            log.add("warning: " + line);
          }

          @Override
          public void debug(CharSequence line) {}
        });
  }

  @Test
  void followsTheMeshesAndLeavesOtherFiles() throws Exception {
    Path mesh = write("my meshes/a.obj", TRIANGLE);
    assertEquals("1 baked, 0 unchanged, 0 failed", bake());
    assertEquals("0 baked, 1 unchanged, 0 failed", bake());
    mojo.leafSize = 2;
    assertEquals("1 baked, 0 unchanged, 0 failed", bake());

    Path output = folder.resolve("target/classes/a.bvhpb");
    Path copy = Files.copy(output, output.resolveSibling("mine.bvhpb"));
    Files.delete(mesh);
    Files.delete(mesh.getParent());
    bake();
    assertFalse(Files.exists(output));
    assertTrue(Files.exists(copy));
  }

  @Test
  void aBadMeshFailsWithItsFileLineAndCause() throws IOException {
    Path mesh = write("my meshes/a.obj", TRIANGLE + "f 1 2 9\n");
    assertFails(Pattern.quote(mesh + ":5: ") + ".*9");
  }

  @Test
  void aBadOptionFails() throws IOException {
    write("my meshes/a.obj", TRIANGLE);
    mojo.vertexIndices = "yes";
    assertFails("--vertex-indices.*yes");
  }

  @Test
  void anOldJdkFailsWithWhatToInstall() throws IOException {
    write("my meshes/a.obj", TRIANGLE);
    mojo.javaHome = write("jdk/release", "JAVA_VERSION=\"17.0.15\"\n").getParent().toString();
    assertFails("jdk is not a JDK 25; install JDK 25 .from https://adoptium.net");
  }

  @Test
  void aResourceMayNotReplaceAnOutput() throws Exception {
    write("my meshes/a.obj", TRIANGLE);
    Path stale = write("resources/a.bvhpb", "stale");
    Resource resource = new Resource();
    resource.setDirectory(stale.getParent().toString());
    mojo.project.addResource(resource);
    assertFails(Pattern.quote(stale + " would replace"));

    resource.addExclude("*.bvhpb");
    assertEquals("0 baked, 1 unchanged, 0 failed", bake());
  }

  @Test
  void everyOptionOfTheCommandIsPassedOn() throws Exception {
    write("my meshes/a.mtl", "newmtl m\n");
    write("my meshes/a.obj", "mtllib a.mtl\no a thing\ng part\nusemtl m\n" + TRIANGLE);
    mojo.strategy = "nearest";
    mojo.leafSize = mojo.maxDepth = mojo.groupSize = mojo.threads = 3;
    mojo.minBoxSize = 1e-9;
    mojo.seed = -7L;
    mojo.distance = "center";
    mojo.winding = "cw";
    mojo.handedness = "left";
    mojo.doubleSided = "auto";
    mojo.doubleSidedObjects = List.of("a thing");
    mojo.doubleSidedGroups = List.of("part");
    mojo.doubleSidedMaterials = List.of("m");
    mojo.optimize = mojo.reverseOrientation = mojo.vertexIndices = "true";
    mojo.force = "false";
    assertEquals("1 baked, 0 unchanged, 0 failed", bake());

    String classPath = System.getProperty("java.class.path");
    String java = mojo.javaHome + "/bin/java";
    Process help =
        new ProcessBuilder(java, "-cp", classPath, "dev.boxwood.cli.Main", "build", "-h").start();
    assertEquals(
        names(help.inputReader().lines().map(line -> line.replace("[no-]", ""))),
        names(Stream.concat(mojo.options().stream(), Stream.of("--output --manifest --help"))));
  }

  private static Set<String> names(Stream<String> lines) {
    Pattern option = Pattern.compile("--[a-z-]+");
    return lines
        .flatMap(line -> option.matcher(line).results())
        .map(m -> m.group())
        .collect(toSet());
  }

  private String bake() throws AbstractMojoExecutionException {
    log.clear();
    mojo.execute();
    return log.stream().filter(line -> line.contains(" baked, ")).findFirst().orElseThrow();
  }

  private void assertFails(String pattern) {
    String message = assertThrows(AbstractMojoExecutionException.class, mojo::execute).getMessage();
    assertTrue(Pattern.compile(pattern).matcher(message).find(), message);
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private static Artifact library(String path) {
    Artifact artifact = new DefaultArtifact("test", "library", "1", "runtime", "jar", "", null);
    artifact.setFile(new File(path));
    return artifact;
  }
}
