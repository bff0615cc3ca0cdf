package dev.boxwood.cli;

import dev.boxwood.builder.internal.write.AtomicFile;
import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The entry point: picks the command, runs it, and turns what it throws into an exit code. */
@Command(
    name = "boxwood",
    description = "Bakes meshes into memory-mapped BVHs and traces rays against them.",
    synopsisSubcommandLabel = "COMMAND",
    commandListHeading = "%nCommands:%n",
    footer = {
      "  boxwood build mesh.obj",
      "  boxwood render mesh.bvhpb -o mesh.png",
      "  boxwood trace --help"
    })
public final class Main extends Subcommand {
  private static final Map<String, Class<? extends Subcommand>> COMMANDS = new LinkedHashMap<>();

  static {
    // No option has these types, and picocli would load their classes at every start.
    System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
    System.setProperty("picocli.disable.closures", "true");

    COMMANDS.put("build", BuildCommand.class);
    COMMANDS.put("info", InfoCommand.class);
    COMMANDS.put("verify", VerifyCommand.class);
    COMMANDS.put("trace", TraceCommand.class);
    COMMANDS.put("points", PointsCommand.class);
    COMMANDS.put("exposure", ExposureCommand.class);
    COMMANDS.put("collide", CollideCommand.class);
    COMMANDS.put("export", ExportCommand.class);
    COMMANDS.put("render", RenderCommand.class);
    COMMANDS.put("compare", CompareCommand.class);
    COMMANDS.put("completion", CompletionCommand.class);
  }

  @Option(
      names = {"-V", "--version"},
      description = "Show the version.")
  private boolean version;

  private Main() {}

  /** Runs one command and exits: 0 on success, 1 for bad input, 2 for bad usage. */
  public static void main(String[] args) {
    Runtime.getRuntime().addShutdownHook(new Thread(AtomicFile::abandonAll));
    System.exit(execute(Terminal.ofProcess(), args));
  }

  static int execute(Terminal terminal, String... args) {
    if (args.length > 0 && args[0].equals("help")) {
      return args.length == 1 ? execute(terminal, "--help") : execute(terminal, args[1], "--help");
    }
    // Reading a command's annotations is most of a short run, so only the chosen one is read.
    Class<? extends Subcommand> chosen = args.length == 0 ? null : COMMANDS.get(args[0]);
    CommandLine parser =
        chosen == null
            ? parserOfAllCommands()
            : configure(new CommandLine(chosen).setCommandName("boxwood " + args[0]));
    try {
      parser.parseArgs(chosen == null ? args : Arrays.copyOfRange(args, 1, args.length));
      int status = dispatch(parser, terminal);
      terminal.checkOutput();
      return status;
    } catch (Throwable thrown) {
      return Failure.report(thrown, parser, terminal);
    }
  }

  static CommandLine parserOfAllCommands() {
    CommandLine parser = new CommandLine(new Main());
    for (Class<? extends Subcommand> command : COMMANDS.values()) {
      parser.addSubcommand(command);
    }
    return configure(parser);
  }

  private static CommandLine configure(CommandLine parser) {
    Choices.install(parser);
    // A file may be named "@home.obj".
    return parser.setExpandAtFiles(false).setUsageHelpLongOptionsMaxWidth(24);
  }

  private static int dispatch(CommandLine parser, Terminal terminal) throws IOException {
    if (parser.getParseResult().hasSubcommand()) {
      CommandLine named = parser.getParseResult().subcommand().commandSpec().commandLine();
      if (!parser.isUsageHelpRequested()) {
        throw new UsageException("the command must come first");
      }
      parser = named;
    } else if (!parser.isUsageHelpRequested()) {
      Subcommand command = parser.getCommand();
      return command.execute(terminal);
    }
    terminal.println(parser.getUsageMessage(CommandLine.Help.Ansi.OFF).stripTrailing());
    return Failure.NONE;
  }

  @Override
  void run() {
    if (!version) {
      throw new UsageException("give a command: " + String.join(", ", COMMANDS.keySet()));
    }
    terminal.println("boxwood " + Main.class.getPackage().getImplementationVersion());
  }
}
