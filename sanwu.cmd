@echo off
rem Builds what is out of date, then runs Sanwu. JAVA_HOME picks the JDK; SANWU_JAVA_OPTS adds JVM options.
setlocal
set "SANWU_ROOT=%~dp0"
set "JAR=%~dp0app\target\sanwu.jar"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

if not exist "%JAR%" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:SANWU_ROOT; $built = (Get-Item app\target\sanwu.jar).LastWriteTime; $sources = @(Get-Item pom.xml, *\pom.xml) + @(Get-Item *\src\main | Get-ChildItem -Recurse); if ($sources | Where-Object LastWriteTime -gt $built) { exit 1 }" <nul
if not errorlevel 1 goto run

:build
where /q mvn || (echo sanwu: mvn was not found. Install Maven 3.8.7 or newer. 1>&2 & exit /b 1)
echo sanwu: building... 1>&2
pushd "%SANWU_ROOT%"
call mvn -B -q -Dquick -Dmaven.test.skip=true -Dmaven.jar.forceCreation=true package 1>&2 <nul
set "BUILT=%ERRORLEVEL%"
if exist app\target\sanwu.jsa del app\target\sanwu.jsa
popd
if not "%BUILT%"=="0" (echo sanwu: the build failed. 1>&2 & exit /b 1)

:run
rem Java's own arguments lose each letter that the code page lacks. So ours go by a variable, and this folder by its short name.
set SANWU_ARGUMENTS=%*
for %%F in ("%~dp0app\target") do set "FOLDER=%%~sF"

rem Without a class-data archive the window lists its classes, and makes one on closing.
set CLASSES=
if "%~1"=="" set CLASSES="-XX:DumpLoadedClassList=%FOLDER%\sanwu.classlist"
if "%~1"=="--home" set CLASSES="-XX:DumpLoadedClassList=%FOLDER%\sanwu.classlist"
if exist "%FOLDER%\sanwu.jsa" set CLASSES="-XX:SharedArchiveFile=%FOLDER%\sanwu.jsa"

"%JAVA%" -XX:MaxRAMPercentage=75 -Xms64m -Xlog:disable %CLASSES% -Dfile.encoding=UTF-8 %SANWU_JAVA_OPTS% -jar "%FOLDER%\sanwu.jar"
exit /b %ERRORLEVEL%
