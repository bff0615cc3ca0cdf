import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Hands every Java source to google-java-format, which takes files but not folders. */
final class Format {
  private Format() {}

  public static void main(String[] flags) throws Exception {
    List<String> arguments = new ArrayList<>(List.of(flags));
    if (arguments.contains("--dry-run")) {
      arguments.add("--set-exit-if-changed");
    }
    try (Stream<Path> files = Files.walk(Path.of("."))) {
      files
          .map(Path::toString)
          .filter(name -> name.endsWith(".java") && !name.matches(".*[/\\\\]target[/\\\\].*"))
          .forEach(arguments::add);
    }
    com.google.googlejavaformat.java.Main.main(arguments.toArray(String[]::new));
  }
}
