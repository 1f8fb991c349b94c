@echo off
rem Runs Sanwu from this folder. JAVA_HOME picks the Java; SANWU_JAVA_OPTS adds JVM options.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -XX:MaxRAMPercentage=75 -Xms64m -Xlog:disable -Dfile.encoding=UTF-8 %SANWU_JAVA_OPTS% -jar "%~dp0sanwu.jar" %*
exit /b %ERRORLEVEL%
