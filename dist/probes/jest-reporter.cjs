//a3fade44435a68a9
"use strict";var c=Object.defineProperty;var F=Object.getOwnPropertyDescriptor;var y=Object.getOwnPropertyNames;var A=Object.prototype.hasOwnProperty;var b=(e,t)=>{for(var s in t)c(e,s,{get:t[s],enumerable:!0})},S=(e,t,s,n)=>{if(t&&typeof t=="object"||typeof t=="function")for(let r of y(t))!A.call(e,r)&&r!==s&&c(e,r,{get:()=>t[r],enumerable:!(n=F(t,
r))||n.enumerable});return e};var v=e=>S(c({},"__esModule",{value:!0}),e);var w={};b(w,{default:()=>a});module.exports=v(w);var k=require("node:fs");var m=require("node:fs");function R(e,t){let s="",n=i=>{s+=`${JSON.stringify(i)}
`},r=()=>{d(()=>(0,m.appendFileSync)(e,s)),s=""};return{path:e,isEnded:!1,flush:r,mark(i){this.isEnded=i==="end",n({event:i,runner:t}),r()},needsTests:i=>n({event:"needs-tests",runner:t,file:i}),test(i){
n({event:"test",runner:t,...i,message:i.message?.slice(0,2e3)})}}}function d(e){try{e()}catch{}}function h(e){let t=String(e?.message??e),s=/^\s+at (?!.*(?:node_modules|node:|node-probe))(.*:\d+:\d+\)?)$/m.
exec(e?.stack??"")?.[1],n=e?.matcherResult!==void 0||/assert/i.test(`${e?.name} ${e?.code}`)||/^(?:\S+: )?(?:expect[(.]|Snapshot .* mismatched)/.test(t);return{message:t.slice(0,1700)+(s?`
at ${s}`:""),isAssertion:n}}var a=class{log;constructor(t,{path:s}){this.log=R(s,"jest")}onRunStart(){this.log.mark("start")}onTestResult(t,s){d(()=>M(this.log,s)),this.log.flush()}onRunComplete(){this.log.mark("end")}};function M(e,{
testFilePath:t,testResults:s,testExecError:n,failureMessage:r}){if(n){let l=n.message||r;e.test({file:t,name:t,status:"errored",isWholeFile:!0,isAssertion:!1,message:l})}let i=_(t);for(let{ancestorTitles:l,
title:g,status:u,failing:T,failureMessages:x,failureDetails:L}of s){let f={file:t,name:[...l,g].join(" > ")};if(u==="failed"){let[o=""]=x,E={name:/^(?:\w*Assertion\w*|assert\b)/.exec(o)?.[0],...L?.[0],
message:o.split(/\n\s+at /)[0],stack:o};e.test({...f,status:u,...h(E)})}else{let o=u==="passed"&&!(T??i.includes(g));e.test({...f,status:o?"passed":"skipped"})}}}function _(e){return[...(0,k.readFileSync)(
e,"utf8").matchAll(/\b(?:it|test)(?:\.\w+)?\.failing\(\s*(['"`])(.*?)\1/g)].map(s=>s[2])}
