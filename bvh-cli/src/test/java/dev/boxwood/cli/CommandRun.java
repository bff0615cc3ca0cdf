package dev.boxwood.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.Strictness;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Arrays;

/** A command line run in this JVM, and what a user would have seen. Lines end in "\n". */
record CommandRun(int status, String out, String err) {
  /** Runs the arguments, which may be paths and numbers as well as text. */
  static CommandRun of(Object... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal = new Terminal(out, new PrintStream(err, true, UTF_8), false);
    int status =
        Main.execute(terminal, Arrays.stream(args).map(Object::toString).toArray(String[]::new));
    return new CommandRun(status, text(out), text(err));
  }

  /** Asserts a success with no message, and returns the output. */
  String succeeded() {
    assertEquals("", err);
    assertEquals(0, status);
    return out;
  }

  /** Asserts a success whose output is one JSON value, and returns it. */
  JsonElement json() {
    return new GsonBuilder()
        .setStrictness(Strictness.STRICT)
        .create()
        .fromJson(succeeded(), JsonElement.class);
  }

  /** Asserts the exit code, and one line on standard error that holds the given words. */
  void failed(int expectedStatus, String words) {
    assertEquals(1, err.lines().count(), err);
    assertTrue(err.contains(words), err);
    assertEquals(expectedStatus, status, err);
  }

  private static String text(ByteArrayOutputStream bytes) {
    return bytes.toString(UTF_8).replace(System.lineSeparator(), "\n");
  }
}
