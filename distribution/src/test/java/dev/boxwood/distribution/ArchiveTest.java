package dev.boxwood.distribution;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The archive, unpacked under a path with spaces and started from a shell through a link. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(120)
class ArchiveTest {
  private static final String NAME = System.getProperty("archive.name");

  @TempDir static Path work;

  private record Result(int status, String out, String err) {}

  @BeforeAll
  static void unpack() throws Exception {
    Files.copy(Path.of("target", NAME + ".tar.gz"), work.resolve("archive.tar.gz"));
    Files.copy(Path.of("src/test/resources/cube.obj"), work.resolve("cube.obj"));
    String out =
        succeed(
            """
            tar xzf archive.tar.gz && mv boxwood-* 'my tools' && mkdir bin
            ln -s '../my tools/bin/boxwood' bin/link && ln -s "$PWD/bin/link" bin/boxwood
            echo 0.25,0.5,3,0,0,-1 > ray.csv
            boxwood build cube.obj
            """);
    assertTrue(out.startsWith("cube.bvhpb: 12 triangles"), out);
  }

  @Test
  void tracesStandardInputWithTheVectorModuleAndNoWarning() throws Exception {
    assertEquals(
        "ray,hit\n0,1\n", succeed("cat ray.csv | boxwood trace cube.bvhpb --rays - --query any"));
  }

  @Test
  void rendersAPicture() throws Exception {
    succeed("boxwood render cube.bvhpb -o cube.png --size 16x16");
    assertEquals("PNG", new String(Files.readAllBytes(work.resolve("cube.png")), 1, 3, UTF_8));
  }

  @Test
  void keepsErrorsAndExitCodesThroughTheWarningFilter() throws Exception {
    assertEquals(
        new Result(1, "", "no.csv: no such file\n"),
        shell("boxwood trace cube.bvhpb --rays no.csv --json"));
    assertEquals(2, shell("boxwood trace --json").status());
  }

  @Test
  void aSignalStopsTheProgramAndLeavesNoFile() throws Exception {
    String out =
        succeed(
            """
            mkdir stopped && mkfifo endless
            yes 0,0,9,0,0,-1 > endless &
            boxwood trace cube.bvhpb --rays endless --query all -o stopped/hits.csv &
            until [ -n "$(ls -A stopped)" ]; do kill -0 $! && sleep 0.1; done
            kill $!
            wait $! || echo $?
            ls -A stopped
            """);
    assertEquals("143\n", out);
  }

  @Test
  void readsNonAsciiNamesUnderTheCLocale() throws Exception {
    succeed(
        """
        name=$'w\\xc3\\xbcrfel'
        cp cube.obj "$name.obj"
        LC_ALL=C boxwood build "$name.obj"
        rm "$name.obj" "$name.bvhpb"
        """);
  }

  @Test
  void saysWhatToInstallWithoutAJdk() throws Exception {
    Result result = shell("BOXWOOD_JAVA_HOME=$PWD boxwood --version");
    assertEquals(1, result.status());
    assertTrue(result.err().matches(".*install JDK 25.*\n"), result.err());
  }

  @Test
  void aSmallHeapIsRespectedAndTheAdviceSuffices() throws Exception {
    succeed(
        """
        awk 'BEGIN { for (i = 0; i < 300000; i++) print "v", i, i % 2, i % 7 (i > 1 ? "\\nf -1 -2 -3" : "") }' > big.obj
        """);
    Result result = shell("JAVA_TOOL_OPTIONS=-Xmx16m boxwood build big.obj --strategy lbvh");
    assertEquals(1, result.status());
    assertTrue(
        result.err().matches("Picked up .*\nbig.obj: out of memory .* BOXWOOD_OPTS=-Xmx\\w+\n"),
        result.err());
    String advice = result.err().substring(result.err().indexOf("BOXWOOD_OPTS")).strip();
    succeed(advice + " boxwood build big.obj --strategy lbvh");
  }

  @Test
  void endsQuietlyWhenTheReaderLeaves() throws Exception {
    assertEquals(
        "ray,hit\n",
        succeed(
            """
            { yes 0,0,9,0,0,-1 2>/dev/null || true; } |
              boxwood trace cube.bvhpb --rays - --query any | head -n 1
            """));
  }

  @Test
  void endsQuietlyWhenTheReaderLeavesInAnyLanguage() throws Exception {
    // The C library translates its messages by a locale's name, whatever the locale holds.
    assumeTrue(Files.isDirectory(Path.of("/usr/lib/locale/C.utf8")));
    succeed(
        """
        mkdir locales && cp -r /usr/lib/locale/C.utf8 locales/es_ES
        { yes 0,0,9,0,0,-1 2>/dev/null || true; } |
          env LOCPATH=locales LC_ALL=es_ES boxwood trace cube.bvhpb --rays - | head -n 1
        """);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void reportsAFullDisk() throws Exception {
    assertEquals(
        new Result(1, "", "standard output: No space left on device\n"),
        shell("boxwood info cube.bvhpb > /dev/full"));
  }

  @Test
  void theStartUpCacheChangesNoResultEvenWhenDamaged() throws Exception {
    String info = "BOXWOOD_CACHE= boxwood info cube.bvhpb --json";
    String expected = succeed("boxwood info cube.bvhpb --json");
    assertEquals(expected, succeed(info));
    succeed("cd 'my tools'; mv cache whole; mkdir cache; echo damaged > cache/$(ls whole)");
    assertEquals(expected, succeed(info));
    succeed("cd 'my tools'; rm -r cache; mv whole cache");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "_JAVA_OPTIONS=-XX:+UseG1GC",
        "JDK_JAVA_OPTIONS=@collector.txt",
        "JAVA_TOOL_OPTIONS=-XX:VMOptionsFile=collector.txt",
        "BOXWOOD_OPTS=-XX:MaxHeapSize=48m",
        "_JAVA_OPTIONS=-Xmx20m",
        "JAVA_TOOL_OPTIONS=-XX:MaxNewSize=8m",
        "BOXWOOD_OPTS=-XX:MaxHeapFreeRatio=5\\ -XX:MinHeapFreeRatio=2",
        "JAVA_TOOL_OPTIONS=-Xshare:off",
        "_JAVA_OPTIONS=-XX:SharedArchiveFile=none.jsa"
      })
  void theUsersJvmOptionsNeverClashWithOurs(String setting) throws Exception {
    Files.writeString(work.resolve("collector.txt"), "-XX:+UseParallelGC");
    Result result = shell(setting + " BOXWOOD_CACHE= boxwood verify cube.bvhpb");
    assertTrue(result.err().matches("(.*Picked up .*\n)?"), result.err());
    assertEquals("cube.bvhpb: ok\n", result.out());
  }

  @Test
  void theCommandAloneChoosesTheFlags() throws Exception {
    String trace = "BOXWOOD_OPTS=-XX:+PrintCommandLineFlags boxwood trace cube.bvhpb --rays ";
    String plain = shell(trace + "ray.csv").err();
    assertTrue(plain.contains("-XX:CompileCommand") && !plain.contains("TieredStop"), plain);
    assertEquals(plain, shell(trace + "- --json < ray.csv").err());
  }

  @Test
  void theStartUpCacheHoldsNoCodeForThisCpu() throws Exception {
    String log = "BOXWOOD_CACHE= BOXWOOD_OPTS=-Xlog:aot*=debug:stdout boxwood --version";
    String out = succeed(log);
    assertTrue(out.contains("Using AOT-linked classes: true"), out);
    assertFalse(out.contains("AOT code entries"), out);
  }

  @Test
  void completesCommandsAndValues() throws Exception {
    assertEquals(
        "first-vertex\n",
        succeed(
            """
            set +e
            source 'my tools/completion/boxwood.bash'
            COMP_LINE='boxwood build --distance f' COMP_WORDS=($COMP_LINE) COMP_CWORD=3
            _complete_boxwood 2>/dev/null
            echo "${COMPREPLY[@]}"
            """));
  }

  @Test
  void theZipHasBothLaunchers() throws Exception {
    try (ZipFile zip = new ZipFile("target/" + NAME + ".zip")) {
      assertNotNull(zip.getEntry(NAME + "/bin/boxwood"));
      assertNotNull(zip.getEntry(NAME + "/bin/boxwood.cmd"));
    }
  }

  @Test
  void bothLaunchersGiveTheSameCommandsTheVectorKernel() throws Exception {
    String windows = Files.readString(work.resolve("my tools/bin/boxwood.cmd"));
    Matcher commands = Pattern.compile("in \\((.*)\\) do .*%vector%").matcher(windows);
    assertTrue(commands.find() && windows.contains("--enable-native-access=ALL-UNNAMED"));
    assertTrue(windows.contains("set \"vector=--add-modules jdk.incubator.vector"));
    String unix = Files.readString(work.resolve("my tools/bin/boxwood"));
    assertTrue(
        unix.contains("  " + commands.group(1).replace(" ", " | ") + ")\n    kernel=vector"));
  }

  private static String succeed(String script) throws Exception {
    Result result = shell(script);
    assertEquals("", result.err());
    assertEquals(0, result.status());
    return result.out();
  }

  private static Result shell(String script) throws Exception {
    ProcessBuilder builder = new ProcessBuilder("bash", "-e", "-o", "pipefail", "-c", script);
    Map<String, String> environment = builder.directory(work.toFile()).environment();
    List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS", "BOXWOOD_OPTS")
        .forEach(environment::remove);
    environment.put("PATH", work.resolve("bin") + ":" + environment.get("PATH"));
    environment.put("BOXWOOD_JAVA_HOME", System.getProperty("java.home"));
    environment.put("BOXWOOD_CACHE", "off");
    Path out = work.resolve("out.txt");
    Process process = builder.redirectOutput(out.toFile()).start();
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Result(process.waitFor(), Files.readString(out), err);
  }
}
