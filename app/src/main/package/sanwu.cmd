@echo off
rem Runs Sanwu from this folder. JAVA_HOME picks the Java; SANWU_JAVA_OPTS adds JVM options.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

rem Java's own arguments lose each letter that the code page lacks. So ours go by a variable, and this folder by its short name.
set SANWU_ARGUMENTS=%*
for %%F in ("%~dp0.") do set "FOLDER=%%~sF"

rem Without a class-data archive the window lists its classes, and makes one on closing.
set CLASSES=
if "%~1"=="" set CLASSES="-XX:DumpLoadedClassList=%FOLDER%\sanwu.classlist"
if "%~1"=="--home" set CLASSES="-XX:DumpLoadedClassList=%FOLDER%\sanwu.classlist"
if exist "%FOLDER%\sanwu.jsa" set CLASSES="-XX:SharedArchiveFile=%FOLDER%\sanwu.jsa"

"%JAVA%" -XX:MaxRAMPercentage=75 -Xms64m -Xlog:disable %CLASSES% -Dfile.encoding=UTF-8 %SANWU_JAVA_OPTS% -jar "%FOLDER%\sanwu.jar"
exit /b %ERRORLEVEL%
