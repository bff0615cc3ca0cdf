package dev.boxwood.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest extends CommandFixture {
  @Test
  void everyCommandHasHelpWithExamples() {
    String overview = CommandRun.of("--help").succeeded();
    for (String name : Main.parserOfAllCommands().getSubcommands().keySet()) {
      assertTrue(overview.contains("\n  " + name + " "), overview);
      String help = CommandRun.of(name, "--help").succeeded();
      assertEquals(help, CommandRun.of("help", name).succeeded());
      assertTrue(help.startsWith("Usage: boxwood " + name), help);
      assertTrue(help.substring(help.indexOf("Examples:")).contains("boxwood " + name), help);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "biuld a.obj | did you mean build?",
        "bake | unknown command 'bake'",
        "info a.bvhpb b.bvhpb | unexpected argument 'b.bvhpb'",
        "build a.obj -o - | standard output",
        "build | MESH",
        "build a.obj --leafsize 4 | did you mean --leaf-size?",
        "build a.obj --leaf-size 0 | at least 1",
        "build a.obj --leaf-size many | many",
        "build a.obj --strategy best | choose from sbvh, sah",
        "build a.obj --distance far | area, center, first-vertex",
        "build a.obj --threads 0 | --threads",
        "build a.obj b.obj -o c.bvhpb | must be a folder",
        "trace a.bvhpb | --rays",
        "trace a.bvhpb --rays r.csv --repeat 0 | --repeat",
        "trace a.bvhpb --rays - --repeat 2 | in a file",
        "trace a.bvhpb --rays r.csv -o a.obj | .csv or .npy",
        "trace a.bvhpb --rays r.csv -o - --json | --json",
        "export a.bvhpb --depth -1 | --depth"
      })
  void badUsageIsOneLineAndExitCode2(String line, String words) {
    CommandRun run = CommandRun.of((Object[]) line.split(" ", -1));
    run.failed(2, words);
    assertEquals("", run.out());
  }

  @Test
  void noCommandListsTheCommands() {
    CommandRun.of().failed(2, "build, info, verify");
  }

  @ParameterizedTest
  @ValueSource(strings = {"build", "info", "verify", "export"})
  void aMissingOrEmptyInputIsNamed(String command) throws IOException {
    CommandRun.of(command, file("no")).failed(1, file("no") + ": no such file");
    CommandRun.of(command, write("empty", "")).failed(1, file("empty") + ": ");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aNameCannotBreakTheLineOrSteerTheTerminal() {
    CommandRun.of("info", "@a\nb\033[2J").failed(1, "@a\\x0ab\\x1b[2J: no such file");
  }

  @Test
  void progressShowsOnlyOnATerminalAndIsErased() throws InterruptedException {
    ByteArrayOutputStream screen = new ByteArrayOutputStream();
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    OutputStream out = OutputStream.nullOutputStream();
    try (ProgressBars shown = new Terminal(out, new PrintStream(screen), true).progress();
        ProgressBars hidden = new Terminal(out, new PrintStream(log), false).progress()) {
      while (screen.size() == 0) {
        shown.report("sorting", 1, 2);
        hidden.report("sorting", 1, 2);
        Thread.sleep(20);
      }
    }
    String text = screen.toString(UTF_8);
    assertTrue(text.matches("(?s).*sorting +50%.*\r +\r"), text);
    assertEquals(0, log.size());
  }

  @Test
  void theRehearsalRunsEachOfItsCommands() throws IOException {
    assertTrue(Rehearsal.run(folder));
  }

  @Test
  void anIllegalArgumentFromInsideIsNotBadUsage() {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    OutputStream faulty =
        new OutputStream() {
          @Override
          public void write(int b) {
            throw new IllegalArgumentException("a bug");
          }
        };
    assertEquals(1, Main.execute(new Terminal(faulty, new PrintStream(err), false), "--help"));
    assertTrue(err.toString(UTF_8).startsWith("boxwood: internal error: "), err::toString);
  }
}
