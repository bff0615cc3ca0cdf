@echo off
rem Starts Boxwood on a JDK 25. See docs\install.md.
setlocal DisableDelayedExpansion
set "jdk="

if defined BOXWOOD_JAVA_HOME (
  call :consider "%BOXWOOD_JAVA_HOME%"
  goto :start
)
if defined JAVA_HOME call :consider "%JAVA_HOME%"
for %%J in (java.exe) do if not "%%~$PATH:J"=="" call :consider "%%~dp$PATH:J.."
for /d %%V in ("%ProgramFiles%\*") do for /d %%J in ("%%~V\*jdk*" "%%~V\zulu*") do call :consider "%%~J"
for /d %%J in ("%USERPROFILE%\.jdks\*") do call :consider "%%~J"

:start
if not defined jdk (
  >&2 echo boxwood: no JDK 25 found; install JDK 25 from https://adoptium.net, or set JAVA_HOME to one
  exit /b 1
)

set "flags=-Xlog:all=off:stdout -Xlog:all=warning:stderr -XX:+DisplayVMOutputToStderr"
set "flags=%flags% -XX:MaxRAMPercentage=75 --enable-native-access=ALL-UNNAMED"
set "vector=--add-modules jdk.incubator.vector -XX:CompileCommand=quiet"
set "vector=%vector% -XX:CompileCommand=CompileThresholdScaling,dev.boxwood.runtime.internal.step.*::*,0.1"
set "vector=%vector% -XX:CompileCommand=MaxNodeLimit,jdk.incubator.vector.*::*,1"
set "vector=%vector% -XX:CompileCommand=MaxNodeLimit,jdk.internal.vm.vector.*::*,1"
for %%C in (trace points exposure render compare) do if "%~1"=="%%C" set "flags=%flags% %vector%"
"%jdk%\bin\java.exe" %flags% %BOXWOOD_OPTS% -cp "%~dp0..\lib\*" dev.boxwood.cli.Main %*
exit /b %ERRORLEVEL%

rem Sets jdk to the given folder if that is the first to hold version 25 or newer.
:consider
if defined jdk exit /b
if not exist "%~1\bin\java.exe" exit /b
findstr /r /b /c:"JAVA_VERSION=.2[5-9]" /c:"JAVA_VERSION=.[3-9][0-9]" "%~1\release" >nul 2>&1 && set "jdk=%~f1"
exit /b
