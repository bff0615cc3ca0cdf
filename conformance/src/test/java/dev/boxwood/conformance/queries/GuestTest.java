package dev.boxwood.conformance.queries;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.Baker;
import dev.boxwood.proto.Header;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.OpenMode;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Scene;
import dev.boxwood.runtime.Transform;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The libraries in a JVM that someone else has set up. */
@Timeout(300)
class GuestTest {
  private static final String CLASS_PATH = System.getProperty("java.class.path");

  @TempDir Path folder;

  /** Programs for a JVM of their own. Each prints "done". */
  static final class Host {
    private Host() {}

    public static void main(String[] args) throws Exception {
      Path file = Path.of(args[1]);
      switch (args[0]) {
        case "drop" -> drop(file);
        case "protobuf" -> useProtobuf(file, args[2]);
        default -> throw new IllegalArgumentException(args[0]);
      }
      System.out.println("done");
    }

    private static void drop(Path file) throws IOException {
      Query kept = Scene.builder().add(Bvh.open(file), Transform.IDENTITY).build().newQuery();
      for (int i = 0; i < 70_000; i++) {
        Bvh bvh = Bvh.open(file, OpenMode.UNCHECKED);
        if (i % 10 == 0) {
          assertEquals(1, Scene.builder().add(bvh, Transform.IDENTITY).build().size());
        }
      }
      assertTrue(kept.anyHit(new Ray().set(0, 0, 5, 0, 0, -1)));
    }

    private static void useProtobuf(Path file, String jar) throws Exception {
      Class<?> theirs = Class.forName("com.google.protobuf.Timestamp");
      assertEquals(Path.of(jar).toAbsolutePath(), home(theirs));
      assertEquals("", theirs.getMethod("getDefaultInstance").invoke(null).toString());
      Files.write(file, Specimen.bytes());
      try (Bvh bvh = Bvh.open(file)) {
        assertEquals(
            List.of("left", "right"),
            bvh.groups().stream().filter(name -> !name.equals("default")).toList());
      }
    }
  }

  private static Path home(Class<?> type) throws Exception {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }

  private Path cube() throws IOException {
    Path file = folder.resolve("cube.bvhpb");
    Baker.bake(TestMesh.cube().mesh(), file);
    return file;
  }

  private static void assertDone(Path javaHome, String... arguments) throws Exception {
    List<String> command = new ArrayList<>(List.of(javaHome.resolve("bin/java").toString()));
    command.addAll(List.of(arguments));
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertEquals(0, process.waitFor(), printed);
    assertTrue(printed.strip().endsWith("done"), printed);
  }

  private static Path thisJava() {
    return Path.of(System.getProperty("java.home"));
  }

  /** The young generation has room for all of them, so the collector has no reason to run. */
  @ParameterizedTest
  @ValueSource(strings = {"-XX:-DisableExplicitGC", "-XX:+DisableExplicitGC"})
  void filesAndScenesThatAreDroppedAreFreed(String explicit) throws Exception {
    assertDone(
        thisJava(),
        explicit,
        "-XX:+UseSerialGC",
        "-Xmx1g",
        "-Xmn900m",
        "-XX:MaxDirectMemorySize=1m",
        "-XX:ErrorFile=" + folder.resolve("crash.log"),
        "-cp",
        CLASS_PATH,
        Host.class.getName(),
        "drop",
        cube().toString());
  }

  @ParameterizedTest
  @ValueSource(strings = {"old", "new"})
  void theHostMayHaveAnyProtobuf(String age) throws Exception {
    String jar = Path.of("target", "protobuf", age + ".jar").toString();
    assertDone(
        thisJava(),
        "-cp",
        jar + File.pathSeparator + CLASS_PATH,
        Host.class.getName(),
        "protobuf",
        cube().toString(),
        jar);
  }

  @Test
  void aProgramOnTheRuntimeCanBeLinked() throws Exception {
    Path descriptor =
        Files.writeString(
            folder.resolve("module-info.java"), "module app { requires dev.boxwood.runtime; }");
    Path source =
        Files.writeString(
            folder.resolve("Main.java"),
            """
            package app;
            import dev.boxwood.runtime.*;
            class Main {
              public static void main(String[] args) throws Exception {
                Query query = Bvh.open(java.nio.file.Path.of(args[0])).newQuery();
                boolean managed = ModuleLayer.boot().findModule("jdk.management").isPresent();
                System.out.println(query.signedDistance(0, 0, 0) == -1 && !managed ? "done" : "wrong");
              }
            }
            """);
    String modules = home(Bvh.class) + File.pathSeparator + home(Header.class);
    Path classes = folder.resolve("app");
    Path image = folder.resolve("image");
    runTool("javac", "-p", modules, "-d", classes, descriptor, source);
    runTool(
        "jlink",
        "-p",
        modules + File.pathSeparator + classes,
        "--add-modules",
        "app,jdk.incubator.vector",
        "--output",
        image);
    assertDone(
        image, "--add-modules", "jdk.incubator.vector", "-m", "app/app.Main", cube().toString());
  }

  private static void runTool(String name, Object... arguments) {
    StringWriter printed = new StringWriter();
    PrintWriter out = new PrintWriter(printed, true);
    String[] words = Arrays.stream(arguments).map(Object::toString).toArray(String[]::new);
    assertEquals(
        0, ToolProvider.findFirst(name).orElseThrow().run(out, out, words), printed::toString);
  }
}
